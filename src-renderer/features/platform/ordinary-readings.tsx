import { Input, makeStyles, mergeClasses, MessageBar, MessageBarBody } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import type { PlatformDetail } from '#shared/model.ts';
import { DAY, formatUtcDay, parseUtcDay } from '#shared/time.ts';
import { useObservations } from '#renderer/data/observations.ts';
import { useCommonStyles } from '#renderer/ui/common-styles.ts';
import { FetchProblem } from '#renderer/ui/fetch-problem.tsx';
import { useNow } from '#renderer/ui/local-time.ts';
import { NoReadings } from '#renderer/ui/platform-facts.tsx';
import { useUrlState } from '#renderer/ui/url-state.ts';
import { SeriesGroups } from './series-groups.tsx';

/** A card's line is too small to show more, and the archive too slow to be asked for it unawares. */
const LONGEST_LINE = 30 * DAY;

const useStyles = makeStyles({
  bar: { marginBottom: '-6px', columnGap: 0 },
  start: { marginRight: 'auto', gap: '8px' },
});

/** The latest readings, with a line of the last day or of the days from `date` on. */
export function OrdinaryReadings({
  platform,
  links,
}: {
  platform: PlatformDetail;
  links: ReactNode;
}): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const [query, updateQuery] = useUrlState();
  const now = useNow();
  const date = query.get('date');
  const start = startOf(date ?? '', now);
  const days =
    start === null
      ? null
      : { from: formatUtcDay(start), to: formatUtcDay(Math.min(now, start + LONGEST_LINE - DAY)) };

  const { datasetId, series } = platform;
  const names = series.filter(({ latest, hidden }) => !hidden && (days ?? latest)).map(({ name }) => name);
  const observations = useObservations({ datasetId, names, period: days ?? '24h' });

  return (
    <>
      {date && !days && (
        <MessageBar intent="warning" layout="multiline">
          <MessageBarBody>
            The date in this address is not a past day written as YYYY-MM-DD, so it is ignored.
          </MessageBarBody>
        </MessageBar>
      )}
      <FetchProblem {...observations} />
      {series.length > 0 && (
        <div className={mergeClasses(common.row, styles.bar)}>
          <label className={mergeClasses(common.row, common.caption, styles.start)}>
            Start date (UTC)
            <Input
              type="date"
              max={formatUtcDay(now)}
              defaultValue={days?.from ?? ''}
              onChange={(_, { value }) => updateQuery({ date: startOf(value, now) === null ? null : value })}
            />
          </label>
          {links}
        </div>
      )}
      {names.length === 0 && (
        <div className={common.card}>
          <NoReadings platform={platform} />
        </div>
      )}
      <SeriesGroups
        datasetId={datasetId}
        series={series}
        lines={observations.held ?? []}
        search={days ? `?date=${days.from}` : ''}
      />
      {names.length > 0 && (
        <p className={common.caption}>
          {days
            ? `Each line runs from ${days.from} to ${days.to} (UTC). The numbers are the latest readings.`
            : 'Each line shows the 24 hours up to the last report.'}
        </p>
      )}
    </>
  );
}

/** A day that has begun, given alone or with a time. A year is 0002, then 0020, on its way to being typed. */
function startOf(text: string, now: number): number | null {
  const start = text >= '1800' ? parseUtcDay(text.slice(0, 10)) : null;
  return start !== null && start <= now ? start : null;
}
