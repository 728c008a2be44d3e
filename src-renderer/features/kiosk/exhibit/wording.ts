// Readings in a visitor's words. They describe, and never say what is safe.
import { converter, type UnitSystem } from '#shared/units/systems.ts';

export type Topic = 'water' | 'waves' | 'wind' | 'air';

interface Measure {
  symbol: string;
  decimals: number;
  convert: (value: number) => number;
}

interface TopicWording {
  title: string;
  /** The unit of every value given to this module. */
  unit: string;
  /** Narrower than what is possible, since a visitor cannot tell that a sensor is lying on deck. */
  plausible: [least: number, most: number];
  /** A chart spans at least this much, so that a still day looks still. */
  leastSpan: number;
  measures: Record<UnitSystem, Measure>;
  /** Each holds below its value. */
  phrases: [below: number, phrase: string][];
}

const DEGREES: TopicWording['measures'] = {
  metric: { symbol: '°C', decimals: 0, convert: (celsius) => celsius },
  imperial: { symbol: '°F', decimals: 0, convert: converter('celsius', 'fahrenheit') },
};

export const TOPICS: Record<Topic, TopicWording> = {
  water: {
    title: 'Water',
    unit: 'celsius',
    plausible: [-2, 40],
    leastSpan: 2,
    measures: DEGREES,
    phrases: [
      [1, 'Icy: close to freezing'],
      [6, 'Very cold: like a refrigerator'],
      [13, 'Cold: like a mountain stream'],
      [19, 'Cool: like water from the tap'],
      [24, 'Mild: about room temperature'],
      [Infinity, 'Warm: like a heated pool'],
    ],
  },
  waves: {
    title: 'Waves',
    unit: 'meters',
    plausible: [0, 12],
    leastSpan: 0.4,
    measures: {
      metric: { symbol: 'm', decimals: 1, convert: (meters) => meters },
      imperial: { symbol: 'ft', decimals: 1, convert: converter('meters', 'feet') },
    },
    phrases: [
      [0.08, 'Almost flat'],
      [0.3, 'Waves about ankle high'],
      [0.7, 'Waves about knee high'],
      [1.15, 'Waves about waist high'],
      [1.55, 'Waves about shoulder high'],
      [2, 'Waves as tall as a person'],
      [3.5, 'Waves taller than a door'],
      [Infinity, 'Waves as tall as a house'],
    ],
  },
  wind: {
    title: 'Wind',
    unit: 'meters_per_second',
    plausible: [0, 60],
    leastSpan: 3,
    measures: {
      metric: { symbol: 'km/h', decimals: 0, convert: (speed) => speed * 3.6 },
      imperial: { symbol: 'mph', decimals: 0, convert: converter('meters_per_second', 'miles_per_hour') },
    },
    // The steps are Beaufort's.
    phrases: [
      [0.5, 'Still air'],
      [3.4, 'A light breeze'],
      [5.5, 'A gentle breeze'],
      [8, 'A moderate breeze'],
      [10.8, 'A fresh breeze'],
      [17.2, 'A strong wind'],
      [24.5, 'A gale'],
      [Infinity, 'A storm wind'],
    ],
  },
  air: {
    title: 'Air',
    unit: 'celsius',
    plausible: [-50, 50],
    leastSpan: 3,
    measures: DEGREES,
    phrases: [
      [-12, 'Bitterly cold'],
      [0, 'Below freezing'],
      [8, 'Cold: coat weather'],
      [16, 'Cool: sweater weather'],
      [27, 'Warm: T-shirt weather'],
      [Infinity, 'A hot day'],
    ],
  },
};

const WINDS = ['north', 'northeast', 'east', 'southeast', 'south', 'southwest', 'west', 'northwest'];

/** `from` is the bearing that a wind comes from. */
export function phraseOf(topic: Topic, value: number, from: number | null = null): string {
  const { phrases } = TOPICS[topic];
  const step = phrases.findIndex(([below]) => value < below);
  const phrase = phrases[step]?.[1] ?? '';
  const wind = from !== null && step > 0 && from >= 0 && from <= 360 && WINDS[Math.round(from / 45) % 8];
  return wind ? `${phrase} from the ${wind}` : phrase;
}

export interface Amount {
  number: string;
  symbol: string;
}

/** In both systems, `first` first. A chart's scale asks for more decimals than a headline. */
export function amountsOf(
  topic: Topic,
  value: number,
  first: UnitSystem,
  leastDecimals = 0,
): [Amount, Amount] {
  const amountIn = (system: UnitSystem): Amount => {
    const { symbol, decimals, convert } = TOPICS[topic].measures[system];
    const number = convert(value).toFixed(Math.max(decimals, leastDecimals));
    return { number: number.replace(/^-(?=[0.]+$)/, '').replace('-', '−'), symbol };
  };
  return [amountIn(first), amountIn(first === 'metric' ? 'imperial' : 'metric')];
}

export function formatAmounts(amounts: readonly Amount[]): string {
  return amounts.map(({ number, symbol }) => `${number} ${symbol}`).join(' · ');
}
