import type { ReactElement } from 'react';
import { standingAt, type WarningReport } from '#shared/domain/warnings.ts';
import { formatAge } from '#shared/time/time.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { Note } from '../controls/note.tsx';
import { useNow } from '../hooks/local-time.ts';
import { Panel } from '../page/panel.tsx';
import { useCommonStyles } from '../style/common-styles.ts';
import { WarningList } from './warning-list.tsx';
import { describeGaps, issuerOf, NOT_CANADA } from './wording.ts';

interface PlaceWarningsProps {
  /** Null until there is an answer. */
  report: WarningReport | null;
  /** The place's time zone. */
  zone: string;
}

/** A panel of the marine warnings at a place, which also says what it cannot know. */
export function PlaceWarnings({ report, zone }: PlaceWarningsProps): ReactElement {
  const [common, now] = [useCommonStyles(), useNow()];
  const issuer = issuerOf(useAppInfo().isSimulated);
  if (!report)
    return (
      <Panel title="Marine warnings">
        <p className={common.caption}>Checking for warnings...</p>
      </Panel>
    );

  const [warnings, gaps] = [standingAt(report.warnings, now), describeGaps(report, now)];
  return (
    <Panel title="Marine warnings">
      {gaps && <Note intent="warning">{gaps}</Note>}
      {warnings.length > 0 && <WarningList warnings={warnings} zone={zone} />}
      {report.isNearCanada && (
        <Note intent="info">{NOT_CANADA} Environment Canada issues the warnings for them.</Note>
      )}
      {!report.problem && report.fetchedAt !== null && (
        <p className={common.caption}>
          {warnings.length === 0 && !gaps
            ? `${issuer} lists none for here, which does not mean that the water is safe.`
            : `${issuer} is the source.`}{' '}
          Checked {formatAge(report.fetchedAt, now)}.
          {report.isPlacing && ' Outlines of zones are on their way.'}
        </p>
      )}
    </Panel>
  );
}
