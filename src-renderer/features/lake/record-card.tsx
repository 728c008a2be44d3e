import { Button, makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import { MoreHorizontalRegular } from '@fluentui/react-icons';
import { keepPreviousData } from '@tanstack/react-query';
import { useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { describeYears, WHOLE_RECORD, yearNoun, yearTitle } from '#shared/charts/years-text.ts';
import type { Counterpart } from '#shared/contract/calls/analysis.ts';
import { IGLD } from '#shared/domain/series/levels.ts';
import { HIDDEN_BY_DEFAULT } from '#shared/domain/plot/plot.ts';
import { parameterRoute } from '#shared/domain/routes.ts';
import { FEWEST_YEARS } from '#shared/domain/standing.ts';
import { UTC } from '#shared/time/time-zones.ts';
import { converter } from '#shared/units/systems.ts';
import { useAppInfo, useSourceOf } from '#renderer/data/app-info.ts';
import { useRecordFetch } from '#renderer/data/observations.ts';
import { useUnitSystem } from '#renderer/data/preferences.ts';
import { useCall } from '#renderer/data/queries.ts';
import { useSyncStatus } from '#renderer/data/sync.ts';
import { ChartNotes } from '#renderer/ui/chart/chart-notes.tsx';
import { DropMenu } from '#renderer/ui/controls/drop-menu.tsx';
import { Choice } from '#renderer/ui/controls/inputs.tsx';
import { InlineLink } from '#renderer/ui/controls/link-button.tsx';
import { DayByDay } from '#renderer/ui/figure/day-by-day.tsx';
import type { Sheet } from '#renderer/ui/figure/figure.tsx';
import { useLack } from '#renderer/ui/figure/picture.ts';
import { useChartFigure } from '#renderer/ui/figure/use-chart-figure.tsx';
import { YearsFigure } from '#renderer/ui/figure/years-figure.tsx';
import { FetchProblem, FetchProgress } from '#renderer/ui/page/fetch-state.tsx';
import { EmptyState, ErrorState, Loading } from '#renderer/ui/page/states.tsx';
import { MOBILE, useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { Headline } from './headline.tsx';
import { TOPICS, type Topic } from './topics.tsx';

const useStyles = makeStyles({
  card: { padding: '16px 20px', [MOBILE]: { padding: '12px 10px' } },
  head: { justifyContent: 'space-between', minHeight: '32px' },
  title: { gap: '8px', fontSize: '16px', '& svg': { fontSize: '20px', color: tokens.colorBrandForeground1 } },
  plot: {
    display: 'grid',
    flexGrow: 1,
    minHeight: 'clamp(330px, min(36vh, 24vw), 800px)',
    [MOBILE]: { minHeight: '360px' },
  },
  absent: { flexGrow: 1, display: 'grid', minHeight: '220px' },
});

interface RecordCardProps {
  topic: Topic;
  /** Null where no source has one for the lake. */
  record: Counterpart | null;
}

/** One of a lake's daily records. It loads and fails by itself. */
export function RecordCard({ topic, record }: RecordCardProps): ReactElement {
  return record ? <HeldRecord topic={topic} {...record} /> : <NoRecord topic={topic} />;
}

function Card(props: { topic: Topic; control?: ReactNode; children: ReactNode }): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const { title, icon } = TOPICS[props.topic];
  return (
    <section aria-label={title} className={mergeClasses(common.card, common.stack, styles.card)}>
      <div className={mergeClasses(common.row, styles.head)}>
        <h2 className={mergeClasses(common.heading, common.row, styles.title)}>
          {icon}
          {title}
        </h2>
        {props.control}
      </div>
      {props.children}
    </section>
  );
}

function NoRecord({ topic }: { topic: Topic }): ReactElement {
  const styles = useStyles();
  const { icon, sourceId } = TOPICS[topic];
  const [{ sources, isOffline }, status] = [useAppInfo(), useSyncStatus()];
  const source = sources[sourceId];
  const sync = status.sources.find(({ id }) => id === sourceId);
  const failure = status.failures.find((each) => each.source === sourceId);
  const [title, reason] = !source
    ? ['This record is turned off.', 'This copy of Seiche does not use its source.']
    : isOffline && !sync?.syncedAt
      ? [
          'Not in the library yet.',
          'Seiche is offline. After one visit with a connection, this works without one.',
        ]
      : failure
        ? ['This record cannot be had right now.', `${failure.message} Seiche keeps trying.`]
        : ['There is no such record.', `${source.shortTitle} has no daily record of it for this lake.`];
  return (
    <Card topic={topic}>
      <div className={styles.absent}>
        {sync?.isSyncing && sync.syncedAt === null && !failure ? (
          <Loading />
        ) : (
          <EmptyState icon={icon} title={title}>
            {reason}
          </EmptyState>
        )}
      </div>
    </Card>
  );
}

function HeldRecord({ topic, platform, series }: Counterpart & { topic: Topic }): ReactElement {
  const [styles, common, units] = [useStyles(), useCommonStyles(), useUnitSystem()];
  const { title, icon } = TOPICS[topic];
  const ref = { platformKey: platform.platformKey, name: series.name };
  const [year, setYear] = useState<number>();
  const fetching = useRecordFetch(ref);
  const read = useCall('analysis.years', { ...ref, year }, { placeholderData: keepPreviousData });
  const years = read.data && read.data.years.length > 0 ? read.data : null;
  const draw = useMemo(() => {
    const { canonical, [units]: unit } = series.units;
    const convert = converter(canonical.id, unit.id);
    return (
      years &&
      ((sheet: Sheet) => <YearsFigure isFull {...{ years, convert }} unit={unit.symbol} {...sheet} />)
    );
  }, [years, series, units]);
  const isLoading = read.isFetching || fetching.isLoading;
  // The newest values are often held before the rest, and have too little to be set against until it comes.
  const isShort = years !== null && years.years.length <= FEWEST_YEARS;
  const awaitsEarlier = isShort && (fetching.isWhole ? isLoading : fetching.isLoading);

  const lack = useLack(fetching);
  const figure = useChartFigure(
    () =>
      years && {
        view: 'years',
        series: [ref],
        range: years.range,
        hidden: HIDDEN_BY_DEFAULT,
        zone: UTC,
        hasExtremes: true,
        year,
        units,
        lack,
      },
  );

  const control = years && (
    <div className={common.row}>
      <Choice
        aria-label={`${title}: ${yearNoun(years)}`}
        value={years.year}
        options={years.years.toReversed().map((each) => [each, yearTitle(years, each)])}
        onChange={(value) => setYear(Number(value))}
      />
      <DropMenu
        button={<Button aria-label={`${title}: options`} title="Options" icon={<MoreHorizontalRegular />} />}
      >
        {figure.items}
      </DropMenu>
      {figure.dialog}
    </div>
  );
  return (
    <Card topic={topic} control={control}>
      {years && (
        <Headline
          {...{ topic, years, platform, series, awaitsEarlier }}
          isSettled={fetching.isWhole && !fetching.isLoading}
        />
      )}
      {years && <FetchProblem {...fetching} />}
      <div className={styles.plot} aria-busy={isLoading}>
        {read.error ? (
          <ErrorState error={read.error} onRetry={read.refetch} />
        ) : years && draw && !awaitsEarlier ? (
          <DayByDay
            key={years.year}
            {...{ years, series, draw }}
            label={`${title}: day`}
            title={`${title} in ${yearTitle(years, years.year)} and earlier ${yearNoun(years)}s`}
          />
        ) : isLoading ? (
          <Loading label="Fetching the record..." />
        ) : (
          <EmptyState
            icon={icon}
            title="The library holds none of this record."
            actions={fetching.problem && <Button onClick={fetching.retry}>Retry</Button>}
          >
            {fetching.problem ??
              (fetching.isWhole
                ? 'Its source has no values of it for this lake.'
                : 'Seiche is offline. After one visit with a connection, this works without one.')}
          </EmptyState>
        )}
      </div>
      {years && !awaitsEarlier && (
        <ChartNotes
          plotted={{ series: [ref], range: years.range, hidden: HIDDEN_BY_DEFAULT }}
          asked={WHOLE_RECORD}
          isLoading={fetching.isLoading}
          notes={[describeYears(years, series)]}
        />
      )}
      <div className={mergeClasses(common.row, common.caption)}>
        <Credit {...{ topic, platform, series }} />
        {years && !awaitsEarlier && fetching.isLoading && <FetchProgress fraction={undefined} />}
      </div>
    </Card>
  );
}

function Credit({ topic, platform, series }: Counterpart & { topic: Topic }): ReactElement {
  const source = useSourceOf(platform.platformKey);
  const { isSimulated } = useAppInfo();
  return (
    <span>
      {topic === 'level'
        ? `Measured at ${platform.name} (${platform.id}), above ${IGLD}. `
        : 'Over the whole lake. '}
      {isSimulated ? 'Simulated, in place of data from' : 'From'} {source?.title}.{' '}
      <InlineLink to={`${parameterRoute(platform.platformKey, series)}?period=30d`}>
        Chart and download
      </InlineLink>
    </span>
  );
}
