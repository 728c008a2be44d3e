import { makeStyles } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { Warning } from '#shared/domain/warnings.ts';
import { IssuerText } from '#renderer/ui/warnings/issuer-text.tsx';
import { SeverityIcon } from '#renderer/ui/warnings/severity.tsx';
import { useWords } from '../../language/visitor-language.tsx';
import { INK } from '../../look.ts';
import { WARNINGS } from '../../messages/warnings.ts';
import { TouchButton } from '../../touch-button.tsx';
import { WarningTitle } from './warning-title.tsx';

const useStyles = makeStyles({
  sheet: { overflowY: 'auto', overflowWrap: 'anywhere', fontSize: '16px', pointerEvents: 'auto' },
  item: { padding: '8px 12px 14px', ':not(:first-child)': { borderTop: `1px solid ${INK.line}` } },
  text: { color: INK.soft, '> p': { marginTop: '6px' } },
  unplaced: { color: INK.caution },
});

/** Every warning in full. */
export function WarningSheet({
  warnings,
  zone,
}: {
  warnings: readonly Warning[];
  zone: string;
}): ReactElement {
  const [styles, { say }] = [useStyles(), useWords()];
  return (
    <div role="list" tabIndex={0} aria-label={say(WARNINGS.title)} className={styles.sheet}>
      {warnings.map((warning) => (
        <div role="listitem" key={warning.id} className={styles.item}>
          <WarningTitle warning={warning} zone={zone} />
          <p lang="en">{warning.where}</p>
          {warning.isUnplaced && <p className={styles.unplaced}>{say(WARNINGS.unplaced)}</p>}
          <IssuerText warning={warning} className={styles.text} />
        </div>
      ))}
    </div>
  );
}

interface WarningButtonProps {
  warnings: readonly Warning[];
  isOpen: boolean;
  onToggle: () => void;
}

/** Opens the sheet from the dock, since the band is out of a seated visitor's reach. */
export function WarningButton({ warnings, isOpen, onToggle }: WarningButtonProps): ReactElement | null {
  const [{ say }, [gravest]] = [useWords(), warnings];
  if (!gravest) return null;
  return (
    <TouchButton isLit={isOpen} aria-label={say(WARNINGS.title)} aria-expanded={isOpen} onClick={onToggle}>
      <SeverityIcon severity={gravest.severity} />
    </TouchButton>
  );
}
