import { Button, Field, makeStyles, mergeClasses, Spinner, tokens } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { Series } from '#shared/domain/model.ts';
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import { plural } from '#shared/text/text.ts';
import { DAY, type TimeRange } from '#shared/time/time.ts';
import { periodChanges } from '#renderer/ui/chart/period-choice.tsx';
import { fixedZoneOf, formatRange } from '#renderer/ui/chart/time-ticks.ts';
import { formatZoom, useChartChoices } from '#renderer/ui/chart/use-chart-choices.ts';
import { CopyLine } from '#renderer/ui/controls/copy-line.tsx';
import { RetryNote } from '#renderer/ui/controls/note.tsx';
import type { LabeledSeries } from '#renderer/ui/exclusions/series-choice.tsx';
import { useUrlState } from '#renderer/ui/hooks/url-state.ts';
import { FetchProblem } from '#renderer/ui/page/fetch-state.tsx';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { FindingsList, groupFindings } from './findings-list.tsx';
import type { Checking } from './use-check.ts';

const useStyles = makeStyles({
  panel: {
    gap: '6px',
    padding: '8px 14px',
    border: `1px solid ${tokens.colorNeutralStroke2}`,
    borderRadius: tokens.borderRadiusLarge,
  },
  head: { justifyContent: 'space-between' },
  status: { flex: '1 1 240px', margin: 0, fontWeight: 600 },
});

interface CheckPanelProps extends Omit<Checking, 'shades'> {
  platformKey: PlatformKey;
  series: readonly Series[];
  lines: readonly LabeledSeries[];
}

/** The findings in a chart's period, each to be accepted or dismissed. */
export function CheckPanel({
  platformKey,
  series,
  lines,
  result,
  error,
  fetching,
}: CheckPanelProps): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const [[, updateQuery], { zone }] = [useUrlState(), useChartChoices()];
  const zoomTo = ({ start, end }: TimeRange): void => {
    // What comes before and after shows whether a period is odd.
    const margin = Math.max((end - start) / 2, series[0]?.isDaily ? 10 * DAY : DAY / 2);
    updateQuery({ zoom: formatZoom({ start: start - margin, end: end + margin }), chart: null });
  };
  const record = result?.record;
  return (
    <section aria-label="Check" className={mergeClasses(common.stack, styles.panel)}>
      <div className={mergeClasses(common.row, styles.head)}>
        <p role="status" className={styles.status}>
          {error ? 'The check could not be run.' : summaryOf(result, fetching.isLoading)}
        </p>
        {fetching.isLoading && (
          <Spinner size="extra-tiny" label="Fetching other sensors and years" delay={250} />
        )}
        {record && (
          <Button size="small" onClick={() => updateQuery({ ...periodChanges(record), date: null }, 'push')}>
            Check the whole record
          </Button>
        )}
      </div>
      {error ? (
        <RetryNote onRetry={fetching.retry}>{error.message}</RetryNote>
      ) : (
        // The chart below says that Seiche is offline.
        fetching.problem !== null && <FetchProblem {...fetching} />
      )}
      {result && result.findings.length > 0 && (
        <FindingsList
          platformKey={platformKey}
          findings={result.findings}
          series={lines}
          formatPeriod={(range) => formatRange(range, fixedZoneOf(series) ?? zone)}
          onZoom={zoomTo}
        />
      )}
    </section>
  );
}

/** What goes under the chart: what was not tested, and the command. */
export function CheckFooter({ result, fetching }: Omit<Checking, 'shades'>): ReactElement | undefined {
  const common = useCommonStyles();
  return (
    result && (
      <>
        <p className={common.caption}>
          The check looks for spikes, jumps, flat lines, unlikely values and time out of the water. It only
          proposes: no value is left out until you exclude it. {!fetching.isLoading && result.notes.join(' ')}
        </p>
        <Field label="The same check from the command line" size="small">
          <CopyLine text={result.command} />
        </Field>
      </>
    )
  );
}

function summaryOf(result: Checking['result'], isFetching: boolean): string {
  const open = groupFindings(result?.findings.filter(({ review }) => review === 'open') ?? []).length;
  if (!result || (isFetching && open === 0)) return 'Checking...';
  if (result.count === 0) return 'There are no values to check in this period.';
  const among = plural(result.count, 'value');
  if (open > 0) return `${plural(open, 'finding')} to review in ${among}`;
  return result.findings.length > 0
    ? `Every finding in ${among} is reviewed.`
    : `Nothing doubtful in ${among}.`;
}
