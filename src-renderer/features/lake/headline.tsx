import { makeStyles, mergeClasses } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { Counterpart, Years } from '#shared/contract/calls/analysis.ts';
import { formatValue } from '#shared/domain/series/format-reading.ts';
import { WATER_LEVEL } from '#shared/domain/series/levels.ts';
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import { isUsable, QARTOD } from '#shared/domain/series/qartod.ts';
import { DAY } from '#shared/time/time.ts';
import { winterOf, winterTitle } from '#shared/time/winters.ts';
import { useUnitSystem } from '#renderer/data/preferences.ts';
import { useCall } from '#renderer/data/queries.ts';
import { Note } from '#renderer/ui/controls/note.tsx';
import { useNow } from '#renderer/ui/hooks/local-time.ts';
import { ReadingValue, When } from '#renderer/ui/platform/reading.tsx';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { TOPICS, type Topic } from './topics.tsx';
import { headlineDay, usualToday, verdictOn } from './verdict.ts';

const useStyles = makeStyles({
  headline: { gap: '2px 18px', minHeight: '60px' },
  value: { fontSize: '34px', lineHeight: '40px' },
  words: { flex: '1 1 240px' },
  verdict: { margin: 0, fontSize: '15px', lineHeight: '22px' },
  gauge: { margin: 0, fontSize: '13px' },
});

interface HeadlineProps extends Counterpart {
  topic: Topic;
  years: Years;
  /** Whether the source has answered, so that what is absent is absent there too. */
  isSettled: boolean;
  /** Whether the earlier years are still on their way, so that there is no verdict yet. */
  awaitsEarlier: boolean;
}

/** A day's value, and how it stands against the usual. */
export function Headline(props: HeadlineProps): ReactElement {
  const { topic, years, platform, series, isSettled, awaitsEarlier } = props;
  const [styles, common, units, now] = [useStyles(), useCommonStyles(), useUnitSystem(), useNow()];
  const isLatest = years.year === years.years.at(-1);
  const day = headlineDay(years, now);
  const reading = { time: years.start + day * DAY, value: years.means[day] ?? NaN };
  const format = (value: number): string => formatValue(series, value, units).replace(' ', '\u00a0');
  const usual = usualToday(years, now, format);
  return (
    <>
      {isSettled && isLatest && years.isByWinter && years.year < winterOf(now) && (
        <Note>
          There is no ice report for {winterTitle(winterOf(now))} yet, which does not mean that there is no
          ice. {usual} Below is the last winter on record.
        </Note>
      )}
      <div className={mergeClasses(common.row, styles.headline)}>
        <ReadingValue
          className={styles.value}
          series={series}
          reading={{ ...reading, depth: null, qartod: QARTOD.none }}
          isTimeless={!isLatest}
        />
        <div className={styles.words}>
          {!awaitsEarlier && (
            <p className={styles.verdict}>{verdictOn(years, day, TOPICS[topic].words, format)}</p>
          )}
          <p className={common.caption}>
            <When time={reading.time} isDaily />
          </p>
        </div>
      </div>
      {topic === 'level' && isLatest && <GaugeNow platformKey={platform.platformKey} usual={usual} />}
    </>
  );
}

/** Daily means are published a month or two late, so the gauge's own last reading stands beside them. */
function GaugeNow({ platformKey, usual }: { platformKey: PlatformKey; usual: string }): ReactElement | null {
  const styles = useStyles();
  const { data: gauge } = useCall('platforms.get', { platformKey });
  const level = gauge?.series.find(({ standardName }) => standardName === WATER_LEVEL);
  if (!level || !isUsable(level.latest)) return null;
  return (
    <p className={styles.gauge}>
      The gauge read <ReadingValue series={level} reading={level.latest} />{' '}
      <When time={level.latest.time} isBrief />. {usual}
    </p>
  );
}
