// Readings in a visitor's words.
import { converter, type UnitSystem } from '#shared/units/systems.ts';
import type { Message } from '../message.ts';
import type { Words } from '../language/words.ts';
import { AIR, READING, UNITS, WATER, WAVES, WIND, WIND_FROM } from '../messages/readings.ts';

export type Topic = 'level' | 'water' | 'waves' | 'wind' | 'air';

interface Measure {
  symbol: Message;
  decimals: number;
  convert: (value: number) => number;
}

interface TopicWording {
  /** The unit of every value given to this module. */
  unit: string;
  /** Narrower than what is possible, since a visitor cannot tell that a sensor is lying on deck. */
  plausible: [least: number, most: number];
  /** A chart spans at least this much, so that a still day looks still. */
  leastSpan: number;
  measures: Record<UnitSystem, Measure>;
  /** Each holds below its value. */
  phrases: [below: number, phrase: Message][];
}

const DEGREES: TopicWording['measures'] = {
  metric: { symbol: UNITS.celsius, decimals: 0, convert: (celsius) => celsius },
  imperial: { symbol: UNITS.fahrenheit, decimals: 0, convert: converter('celsius', 'fahrenheit') },
};

export const TOPICS: Record<Topic, TopicWording> = {
  level: {
    unit: 'meters',
    plausible: [0, 200],
    leastSpan: 0.2,
    measures: {
      metric: { symbol: UNITS.meters, decimals: 2, convert: (meters) => meters },
      imperial: { symbol: UNITS.feet, decimals: 1, convert: converter('meters', 'feet') },
    },
    phrases: [[Infinity, READING.aboveSea]],
  },
  water: {
    unit: 'celsius',
    plausible: [-2, 40],
    leastSpan: 2,
    measures: DEGREES,
    phrases: [
      [1, WATER.icy],
      [6, WATER.veryCold],
      [13, WATER.cold],
      [19, WATER.cool],
      [24, WATER.mild],
      [Infinity, WATER.warm],
    ],
  },
  waves: {
    unit: 'meters',
    plausible: [0, 12],
    leastSpan: 0.4,
    measures: {
      metric: { symbol: UNITS.meters, decimals: 1, convert: (meters) => meters },
      imperial: { symbol: UNITS.feet, decimals: 1, convert: converter('meters', 'feet') },
    },
    phrases: [
      [0.08, WAVES.flat],
      [0.3, WAVES.ankle],
      [0.7, WAVES.knee],
      [1.15, WAVES.waist],
      [1.55, WAVES.shoulder],
      [2, WAVES.person],
      [3.5, WAVES.door],
      [Infinity, WAVES.house],
    ],
  },
  wind: {
    unit: 'meters_per_second',
    plausible: [0, 60],
    leastSpan: 3,
    measures: {
      metric: { symbol: UNITS.kilometersPerHour, decimals: 0, convert: (speed) => speed * 3.6 },
      imperial: {
        symbol: UNITS.milesPerHour,
        decimals: 0,
        convert: converter('meters_per_second', 'miles_per_hour'),
      },
    },
    // The steps are Beaufort's.
    phrases: [
      [0.5, WIND.still],
      [3.4, WIND.light],
      [5.5, WIND.gentle],
      [8, WIND.moderate],
      [10.8, WIND.fresh],
      [17.2, WIND.strong],
      [24.5, WIND.gale],
      [Infinity, WIND.storm],
    ],
  },
  air: {
    unit: 'celsius',
    plausible: [-50, 50],
    leastSpan: 3,
    measures: DEGREES,
    phrases: [
      [-12, AIR.bitter],
      [0, AIR.freezing],
      [8, AIR.cold],
      [16, AIR.cool],
      [27, AIR.warm],
      [Infinity, AIR.hot],
    ],
  },
};

/** `from` is the bearing that a wind comes from. */
export function phraseOf({ say }: Words, topic: Topic, value: number, from: number | null = null): string {
  const { phrases } = TOPICS[topic];
  const step = phrases.findIndex(([below]) => value < below);
  const phrase = phrases[step]?.[1];
  if (!phrase) return '';
  const hasBearing = from !== null && step > 0 && from >= 0 && from <= 360;
  const windFrom = hasBearing && Object.values(WIND_FROM)[Math.round(from / 45) % 8];
  return windFrom ? say(windFrom, { wind: say(phrase) }) : say(phrase);
}

export interface Amount {
  number: string;
  symbol: string;
}

/** In both systems, `first` first. A chart's scale asks for more decimals than a headline. */
export function amountsOf(
  { say, number }: Words,
  topic: Topic,
  value: number,
  first: UnitSystem,
  leastDecimals = 0,
): [Amount, Amount] {
  const amountIn = (system: UnitSystem): Amount => {
    const { symbol, decimals, convert } = TOPICS[topic].measures[system];
    return { number: number(convert(value), Math.max(decimals, leastDecimals)), symbol: say(symbol) };
  };
  return [amountIn(first), amountIn(first === 'metric' ? 'imperial' : 'metric')];
}

export function formatAmounts(amounts: readonly Amount[]): string {
  return amounts.map(({ number, symbol }) => `${number} ${symbol}`).join(' · ');
}

/** Such as `2 m (7 ft)`. No line breaks within either. */
export function inSentence(amounts: readonly Amount[]): string {
  const [first, second] = amounts.map(({ number, symbol }) => `${number}\u00a0${symbol}`);
  return `${first} (${second})`;
}

/** One under the other, for a chart's scale. */
export function inLines(amounts: readonly Amount[]): string {
  return amounts.map((amount) => formatAmounts([amount])).join('\n');
}
