import { Button, makeStyles, tokens } from '@fluentui/react-components';
import { CheckmarkRegular, CopyRegular } from '@fluentui/react-icons';
import { useMutation } from '@tanstack/react-query';
import { useEffect, type ReactElement } from 'react';
import { SECOND } from '#shared/time/time.ts';

const CONFIRMATION_TIME = 3 * SECOND;
/** A command's flag. Splitting on it puts the flags at the odd places. */
const FLAG = /(?<= )(--[a-z-]+)/;

const useStyles = makeStyles({
  box: {
    display: 'flex',
    alignItems: 'flex-start',
    gap: '8px',
    padding: '6px 6px 6px 12px',
    borderRadius: tokens.borderRadiusMedium,
    backgroundColor: tokens.colorNeutralBackground3,
  },
  code: {
    flex: 1,
    paddingBlock: '3px',
    fontFamily: tokens.fontFamilyMonospace,
    fontSize: '12px',
    lineHeight: '18px',
    overflowWrap: 'anywhere',
  },
  // A line would otherwise break at its hyphens.
  flag: { whiteSpace: 'nowrap' },
});

/** A command or a link, with a button that copies it. */
export function CopyLine({ text }: { text: string }): ReactElement {
  const styles = useStyles();
  return (
    <div className={styles.box}>
      <code className={styles.code}>
        {text.split(FLAG).map((part, index) =>
          index % 2 === 0 ? (
            part
          ) : (
            <span key={index} className={styles.flag}>
              {part}
            </span>
          ),
        )}
      </code>
      <CopyButton size="small" copy={() => navigator.clipboard.writeText(text)}>
        Copy
      </CopyButton>
    </div>
  );
}

interface CopyButtonProps {
  copy: () => Promise<void>;
  size?: 'small' | 'medium';
  children: string;
}

/** Says "Copied" for a moment afterward. */
export function CopyButton({ copy, size = 'medium', children }: CopyButtonProps): ReactElement {
  const { mutate, reset, isSuccess } = useMutation({
    mutationFn: copy,
    meta: { failureTitle: 'It could not be copied.' },
  });
  useEffect(() => {
    const timer = isSuccess ? setTimeout(reset, CONFIRMATION_TIME) : undefined;
    return () => clearTimeout(timer);
  }, [isSuccess, reset]);

  return (
    <Button size={size} icon={isSuccess ? <CheckmarkRegular /> : <CopyRegular />} onClick={() => mutate()}>
      {isSuccess ? 'Copied' : children}
    </Button>
  );
}
