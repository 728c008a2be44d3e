import { makeStyles, mergeClasses } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { Warning, WarningReport } from '#shared/domain/warnings.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { useNow } from '#renderer/ui/hooks/local-time.ts';
import { paragraphsOf } from '#renderer/ui/warnings/issuer-text.tsx';
import { SEVERITY_LOOKS } from '#renderer/ui/warnings/severity.tsx';
import { useWords } from '../../language/visitor-language.tsx';
import type { Words } from '../../language/words.ts';
import { INK } from '../../look.ts';
import { WARNINGS } from '../../messages/warnings.ts';
import { PORTRAIT } from '../../stage.tsx';
import { MARGIN } from '../layout.ts';
import type { ExhibitWarnings } from './use-exhibit-warnings.ts';
import { WarningTitle } from './warning-title.tsx';

const useStyles = makeStyles({
  band: {
    position: 'absolute',
    inset: '0 0 auto',
    display: 'flex',
    flexDirection: 'column',
    justifyContent: 'center',
    boxSizing: 'border-box',
    paddingInline: `${MARGIN}px`,
    overflow: 'hidden',
    backgroundColor: INK.night,
    boxShadow: `inset 0 -1px ${INK.line}`,
  },
  gravest: {
    display: 'grid',
    gridTemplateColumns: 'auto minmax(0, 1fr)',
    alignItems: 'center',
    columnGap: '24px',
    [PORTRAIT]: { gridTemplateColumns: 'minmax(0, 1fr)' },
  },
  words: { gridColumn: '1 / -1' },
  line: {
    overflow: 'hidden',
    textOverflow: 'ellipsis',
    whiteSpace: 'nowrap',
    fontSize: '15px',
  },
  more: { textAlign: 'right', [PORTRAIT]: { order: 1, textAlign: 'left' } },
  status: { fontSize: '13px', color: INK.soft },
  gap: { fontWeight: 600, color: INK.caution },
});

/** Why there may be warnings that are not shown. */
function gapsOf({ problem, fetchedAt, skipped }: WarningReport, { say, age }: Words, now: number): string {
  const failure =
    fetchedAt === null ? say(WARNINGS.unknown) : say(WARNINGS.old, { age: age(fetchedAt, now) });
  return [problem && failure, skipped > 0 && say(WARNINGS.skipped, { count: skipped })]
    .filter(Boolean)
    .join(' ');
}

/** Stays along the top at every stop, with the gravest warning and with what cannot be known. */
export function WarningBand(props: ExhibitWarnings & { isMapShaded: boolean }): ReactElement | null {
  const { report, warnings, zone, isMapShaded, height } = props;
  const [styles, words, now, { isSimulated }] = [useStyles(), useWords(), useNow(), useAppInfo()];
  if (height === 0) return null;

  const { say } = words;
  const [gravest, ...others] = warnings;
  const gaps = report && gapsOf(report, words, now);
  const known = gravest ? WARNINGS.issuer : report ? WARNINGS.none : WARNINGS.checking;
  const color = gravest && SEVERITY_LOOKS[gravest.severity].color;
  return (
    <section
      aria-label={say(WARNINGS.title)}
      className={styles.band}
      style={{
        height,
        ...(color && {
          backgroundColor: `color-mix(in srgb, ${color} 26%, ${INK.night})`,
          boxShadow: `inset 0 -2px ${color}`,
        }),
      }}
    >
      {gravest && <Gravest warning={gravest} others={others} zone={zone} />}
      <p className={styles.status}>
        {gaps ? (
          <span className={styles.gap}>{gaps}</span>
        ) : (
          say(isSimulated ? WARNINGS.simulatedIssuer : known)
        )}{' '}
        {say(WARNINGS.notCanada)} {isMapShaded && say(WARNINGS.mapKey)}
      </p>
    </section>
  );
}

function Gravest({
  warning,
  others,
  zone,
}: {
  warning: Warning;
  others: Warning[];
  zone: string;
}): ReactElement {
  const [styles, { say }] = [useStyles(), useWords()];
  const [what] = paragraphsOf(warning.description);
  return (
    <div className={styles.gravest}>
      <WarningTitle warning={warning} zone={zone} />
      {others.length > 0 && (
        <p className={mergeClasses(styles.line, styles.more)}>
          {say(WARNINGS.more, { count: others.length })}{' '}
          <b lang="en">{[...new Set(others.map(({ event }) => event))].join(', ')}</b>
        </p>
      )}
      <p className={mergeClasses(styles.line, styles.words)}>
        {warning.isUnplaced && <span className={styles.gap}>{say(WARNINGS.unplaced)} </span>}
        <span lang="en">{[warning.where, what].filter(Boolean).join(' · ')}</span>
      </p>
    </div>
  );
}
