import { makeStyles, mergeClasses } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { dayStarts, toWallTime } from '#shared/time/time-zones.ts';
import { HOUR } from '#shared/time/time.ts';
import { useUnitSystem } from '#renderer/data/preferences.ts';
import { ChildCard } from '../../children/child-card.tsx';
import { WaveCard } from '../../children/reading-card.tsx';
import { useWords } from '../../language/visitor-language.tsx';
import { INK, useLook } from '../../look.ts';
import { QUANTITIES } from '../../messages/readings.ts';
import { DAY_PARTS, OUTLOOK, OUTLOOK_PEAKS } from '../../messages/stories.ts';
import { TOPIC_COLORS } from '../reading-parts.tsx';
import { TrendLine } from '../trend-line.tsx';
import { placeOf } from '../trend.ts';
import { amountsOf, formatAmounts, inSentence } from '../wording.ts';
import type { OutlookRow } from './outlook-rows.ts';
import { Layer, StoryChart } from './story-chart.tsx';
import { StoryFrame } from './story-frame.tsx';

/** A shorter part of a day has no room for its name. */
const NAMED_FROM = 8 * HOUR;

const useStyles = makeStyles({
  day: { position: 'absolute', insetBlock: 0, borderRadius: '12px', backgroundColor: '#ffffff0f' },
  row: {
    flex: '1 1 0',
    display: 'flex',
    flexDirection: 'column',
    gap: '12px',
    minHeight: 0,
    paddingTop: '10px',
  },
  bare: { flex: '0 0 auto', paddingBottom: '10px' },
  label: { paddingLeft: '12px', fontSize: '22px', color: INK.bright },
  line: { flex: '1 1 0', minHeight: 0 },
});

interface OutlookStoryProps {
  name: string;
  zone: string;
  rows: OutlookRow[];
}

export function OutlookStory({ name, zone, rows }: OutlookStoryProps): ReactElement | null {
  const [styles, words, system] = [useStyles(), useWords(), useUnitSystem()];
  const { say, date } = words;
  const lead = rows.find(({ line }) => line);
  if (!lead?.line) return null;

  const { trend, peak } = lead.line;
  const quarter = Math.floor(new Date(toWallTime(peak.x, zone)).getUTCHours() / 6);
  const when = say(Object.values(DAY_PARTS)[quarter] ?? DAY_PARTS.evening, {
    day: date(peak.x, { weekday: 'long' }, zone),
  });
  const old = rows.find(({ forecast }) => forecast?.isOld)?.forecast;
  const days = dayStarts(trend.range.start, trend.range.end, zone).map((start, index, all) => ({
    start,
    end: all[index + 1] ?? trend.range.end,
  }));
  const leftOf = (x: number): number => placeOf(trend, { x, y: 0 }).left;
  return (
    <StoryFrame
      overline={say(OUTLOOK.overline)}
      headline={name}
      sentence={say(OUTLOOK_PEAKS[lead.topic], {
        amount: inSentence(amountsOf(words, lead.topic, peak.y, system)),
        when,
      })}
      note={old ? say(OUTLOOK.old, { time: words.moment(old.fetchedAt, zone) }) : say(OUTLOOK.made)}
      isCaution={Boolean(old)}
      card={
        lead.topic === 'waves' ? (
          <WaveCard meters={peak.y} question={say(OUTLOOK.waveQuestion)} />
        ) : (
          <ChildCard question={say(OUTLOOK.peakQuestion)} answer={say(OUTLOOK.peakAnswer, { when })} />
        )
      }
    >
      <StoryChart
        scale={trend}
        levels={[]}
        ticks={days
          .filter(({ start, end }) => end - start >= NAMED_FROM)
          .map(({ start, end }) => [
            (start + end) / 2,
            date(start, { weekday: 'short', month: 'short', day: 'numeric' }, zone),
          ])}
        margins={[0, 8]}
      >
        {days.map(({ start, end }) => (
          <div
            key={start}
            className={styles.day}
            style={{ left: `calc(${leftOf(start)}% + 2px)`, right: `calc(${100 - leftOf(end)}% + 2px)` }}
          />
        ))}
        <Layer style={{ display: 'flex', flexDirection: 'column' }}>
          {rows.map((row) => (
            <Row key={row.topic} {...row} />
          ))}
        </Layer>
      </StoryChart>
    </StoryFrame>
  );
}

/** A row with no forecast says so, or its absence would pass for calm. */
function Row({ topic, line, whyNoForecast }: OutlookRow): ReactElement {
  const [styles, look, words, system] = [useStyles(), useLook(), useWords(), useUnitSystem()];
  const { say } = words;
  return (
    <div className={mergeClasses(styles.row, !line && styles.bare)}>
      <p className={styles.label}>
        <b style={{ color: TOPIC_COLORS[topic] }}>{say(QUANTITIES[topic])}</b>{' '}
        {line ? (
          say(OUTLOOK.upTo, { amount: formatAmounts(amountsOf(words, topic, line.peak.y, system)) })
        ) : (
          <span className={look.soft}>{say(whyNoForecast === 'ice' ? OUTLOOK.iced : OUTLOOK.none)}</span>
        )}
      </p>
      {line && (
        <div className={styles.line} style={{ color: TOPIC_COLORS[topic] }}>
          <TrendLine trend={line.trend} marked={line.peak} />
        </div>
      )}
    </div>
  );
}
