import { makeStyles, mergeClasses } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { Warning } from '#shared/domain/warnings.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { useNow } from '#renderer/ui/hooks/local-time.ts';
import { SeverityIcon } from '#renderer/ui/warnings/severity.tsx';
import { useWords } from '../../language/visitor-language.tsx';
import { INK, useLook } from '../../look.ts';
import { WARNINGS } from '../../messages/warnings.ts';

const useStyles = makeStyles({
  title: { flexWrap: 'wrap', gap: '0 10px', fontSize: '17px' },
  event: { fontSize: '22px' },
  simulated: {
    padding: '0 8px',
    borderRadius: '8px',
    fontSize: '14px',
    fontWeight: 600,
    color: INK.night,
    backgroundColor: INK.caution,
  },
});

/** What a warning is called, and its hours. */
export function WarningTitle({ warning, zone }: { warning: Warning; zone: string }): ReactElement {
  const [styles, look, { say, moment }] = [useStyles(), useLook(), useWords()];
  const [now, { isSimulated }] = [useNow(), useAppInfo()];
  const { severity, event, onset, end, isEndKnown } = warning;
  const [begun, later] = isEndKnown
    ? [WARNINGS.inEffect, WARNINGS.later]
    : [WARNINGS.inEffectWithNoEnd, WARNINGS.laterWithNoEnd];
  return (
    <p className={mergeClasses(look.row, styles.title)}>
      <SeverityIcon severity={severity} />
      <b lang="en" className={styles.event}>
        {event}
      </b>
      {isSimulated && <span className={styles.simulated}>{say(WARNINGS.simulated)}</span>}
      <span>{say(onset <= now ? begun : later, { onset: moment(onset, zone), end: moment(end, zone) })}</span>
    </p>
  );
}
