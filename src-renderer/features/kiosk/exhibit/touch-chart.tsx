import { makeStyles, mergeClasses } from '@fluentui/react-components';
import { useState, type ReactElement } from 'react';
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import type { Period } from '#shared/time/time.ts';
import { useUnitSystem } from '#renderer/data/preferences.ts';
import { timeTicks } from '#renderer/ui/chart/time-ticks.ts';
import { useWords } from '../language/visitor-language.tsx';
import { INK, useLook } from '../look.ts';
import { CHART, PERIOD_NAMES, QUANTITIES } from '../messages/readings.ts';
import { TOPIC_COLORS } from './reading-parts.tsx';
import type { ShownReading } from './readings.ts';
import { TrendLine } from './trend-line.tsx';
import { placeOf, pointNearest } from './trend.ts';
import { useTrend } from './use-readings.ts';
import { amountsOf, formatAmounts, phraseOf } from './wording.ts';

const MOST_TICKS = 5;
const SLIDER_STEPS = 200;

const useStyles = makeStyles({
  chart: { flex: '1 1 0', display: 'flex', flexDirection: 'column', minHeight: 0 },
  phrase: { fontSize: '22px' },
  plot: {
    position: 'relative',
    flexGrow: 1,
    margin: '18px 68px 26px',
    ':has(:focus-visible)': { outline: `2px solid ${INK.bright}` },
  },
  fill: { position: 'absolute', inset: 0, width: '100%', height: '100%', margin: 0 },
  // It covers the ticks too, which brings more of it within reach.
  slider: { height: 'calc(100% + 30px)', opacity: 0, cursor: 'pointer', touchAction: 'none' },
  level: {
    position: 'absolute',
    insetInline: 0,
    borderTop: `1px solid ${INK.line}`,
    '& > span': { position: 'absolute', top: '-10px', whiteSpace: 'nowrap' },
    '& > :first-child': { right: 'calc(100% + 8px)' },
    '& > :last-child': { left: 'calc(100% + 10px)' },
  },
  tick: {
    position: 'absolute',
    top: 'calc(100% + 8px)',
    transform: 'translateX(-50%)',
    whiteSpace: 'nowrap',
  },
  cursor: { position: 'absolute', insetBlock: 0, borderLeft: `1px solid ${INK.bright}` },
});

interface TouchChartProps {
  platformKey: PlatformKey;
  reading: ShownReading;
  period: Period;
}

/** One scale in each system. An unseen slider lies over it, so a finger and the arrow keys both read it. */
export function TouchChart({ platformKey, reading, period }: TouchChartProps): ReactElement {
  const [styles, look, system] = [useStyles(), useLook(), useUnitSystem()];
  const words = useWords();
  const { say } = words;
  const { trend, isLoading } = useTrend(platformKey, reading, period);
  const [position, setPosition] = useState<number | null>(null);
  const { topic, value, from } = reading;
  if (!trend) {
    return (
      <p className={mergeClasses(styles.chart, look.centered, look.soft)}>
        {say(isLoading ? CHART.fetching : CHART.tooFew)}
      </p>
    );
  }

  const { range, low, high } = trend;
  const marked =
    position === null
      ? null
      : pointNearest(trend, range.start + ((range.end - range.start) * position) / SLIDER_STEPS);
  const detail =
    marked &&
    say(CHART.point, {
      amounts: formatAmounts(amountsOf(words, topic, marked.y, system, 1)),
      time: words.moment(marked.x),
    });
  const leftOf = (x: number): string => `${placeOf(trend, { x, y: low }).left}%`;
  return (
    <figure className={styles.chart}>
      <figcaption>
        <p className={styles.phrase}>
          {marked ? phraseOf(words, topic, marked.y) : phraseOf(words, topic, value, from)}
        </p>
        <p className={look.soft}>{detail ?? say(CHART.slide)}</p>
      </figcaption>
      <div className={mergeClasses(styles.plot, look.small)}>
        {[high, (high + low) / 2, low].map((level, index) => (
          <div key={index} className={styles.level} style={{ top: `${50 * index}%` }} aria-hidden>
            {amountsOf(words, topic, level, system, topic === 'wind' ? 0 : 1).map((amount) => (
              <span key={amount.symbol}>{formatAmounts([amount])}</span>
            ))}
          </div>
        ))}
        {timeTicks(range, MOST_TICKS, 'local').map((time) => (
          <span key={time} className={styles.tick} style={{ left: leftOf(time) }} aria-hidden>
            {words.tick(time)}
          </span>
        ))}
        {marked && <div className={styles.cursor} style={{ left: leftOf(marked.x) }} />}
        <div className={styles.fill} style={{ color: TOPIC_COLORS[topic] }}>
          <TrendLine trend={trend} marked={marked} />
        </div>
        <input
          type="range"
          className={mergeClasses(styles.fill, styles.slider)}
          aria-label={say(CHART.name, {
            quantity: say(QUANTITIES[topic]),
            period: say(PERIOD_NAMES[period]),
          })}
          aria-valuetext={detail ?? say(CHART.latest)}
          max={SLIDER_STEPS}
          value={position ?? SLIDER_STEPS}
          onChange={({ target }) => setPosition(target.valueAsNumber)}
        />
      </div>
    </figure>
  );
}
