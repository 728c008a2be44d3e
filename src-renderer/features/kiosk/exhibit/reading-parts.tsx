import { makeStyles, mergeClasses } from '@fluentui/react-components';
import { DropRegular, TemperatureRegular, WaterRegular, WeatherSquallsRegular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { formatDepth } from '#shared/domain/format-reading.ts';
import { lakeTitle } from '#shared/domain/lakes.ts';
import type { Platform } from '#shared/domain/model.ts';
import { typeTitle } from '#shared/domain/platforms.ts';
import { formatAge, HOUR } from '#shared/time/time.ts';
import { useUnitSystem } from '#renderer/data/preferences.ts';
import { useNow } from '#renderer/ui/hooks/local-time.ts';
import { useOldBefore } from '#renderer/ui/hooks/use-old-before.ts';
import { INK, useLook } from '../look.ts';
import type { ShownReading } from './readings.ts';
import { amountsOf, TOPICS, type Topic } from './wording.ts';

/** A visitor takes any number on the wall for the present, so an age past this is made to stand out. */
export const OLD_AFTER = 3 * HOUR;
/** Meters. Water deeper than this is not what a visitor would touch. */
const SURFACE = 2;

export const TOPIC_COLORS: Record<Topic, string> = {
  water: '#7fd4ff',
  waves: '#7fe8cf',
  wind: '#c9bfff',
  air: '#ffb8a8',
};

const ICONS = {
  water: DropRegular,
  waves: WaterRegular,
  wind: WeatherSquallsRegular,
  air: TemperatureRegular,
};

const useStyles = makeStyles({
  label: { gap: '6px', whiteSpace: 'nowrap', '& > svg': { flexShrink: 0, fontSize: '20px' } },
  old: { fontWeight: 600, color: INK.caution },
  amounts: { display: 'flex', alignItems: 'baseline', gap: '0.3em', lineHeight: 1.05, whiteSpace: 'nowrap' },
  first: { fontWeight: 600, letterSpacing: '-0.03em' },
  faded: { fontWeight: 400, color: INK.soft },
  symbol: { fontSize: '0.45em', fontWeight: 400, letterSpacing: 0 },
  second: { fontSize: 'max(0.45em, 16px)', fontWeight: 400, color: INK.soft },
});

export function PlaceHeading({ platform }: { platform: Platform }): ReactElement {
  const look = useLook();
  return (
    <header>
      <p className={look.overline}>
        {lakeTitle(platform.lake)} · {typeTitle(platform.type)}
      </p>
      <h2 className={look.headline}>{platform.name}</h2>
    </header>
  );
}

/** What was measured, and how long ago. */
export function ReadingLabel({ reading, title }: { reading: ShownReading; title?: string }): ReactElement {
  const [styles, look, now, system] = [useStyles(), useLook(), useNow(), useUnitSystem()];
  const { topic, series, time } = reading;
  const Icon = ICONS[topic];
  const depth = series.latest?.depth ?? series.depth ?? 0;
  return (
    <span className={mergeClasses(look.row, styles.label)} style={{ color: TOPIC_COLORS[topic] }}>
      <Icon />
      <b>{title ?? TOPICS[topic].title}</b>{' '}
      <span className={mergeClasses(look.small, now - time > OLD_AFTER && styles.old)}>
        {topic === 'water' && depth > SURFACE && `${formatDepth(depth, system)}, `}
        {formatAge(time, now)}
      </span>
    </span>
  );
}

/** A value in both systems, grayed once it is too old to be current. */
export function Amounts({ reading, size }: { reading: ShownReading; size: number }): ReactElement {
  const { topic, value, time } = reading;
  const [styles, oldBefore] = [useStyles(), useOldBefore()];
  const [first, second] = amountsOf(topic, value, useUnitSystem());
  return (
    <span className={styles.amounts} style={{ fontSize: size }}>
      <span className={mergeClasses(styles.first, time < oldBefore && styles.faded)}>
        {first.number}
        <span className={styles.symbol}> {first.symbol}</span>
      </span>{' '}
      <span className={styles.second}>
        {second.number} {second.symbol}
      </span>
    </span>
  );
}
