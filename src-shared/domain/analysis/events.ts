// The result of a search for events, and the words for it that the command and the screen share.
import { axisLabel } from '../../figure/figure.ts';
import { formatUtc, formatUtcDay } from '../../time/time.ts';
import { formatNumber } from '../series/format-reading.ts';
import { titleAtDepth, type InputFacts } from './answer.ts';

export const EVENT_RULES = ['top', 'above', 'below', 'fall'] as const;
export type EventRule = (typeof EVENT_RULES)[number];

/** A period beyond a limit ends when the values come back, unless the user asks otherwise. */
export const DEFAULT_SEPARATIONS: Record<EventRule, string> = {
  top: '48h',
  above: '0',
  below: '0',
  fall: '48h',
};
export const DEFAULT_FALL_WITHIN = '24h';

export interface FoundEvent {
  /** The times of its first and last values. */
  from: number;
  to: number;
  peakTime: number;
  peak: number;
  /** How long it lasted, without the record's gaps. */
  hours: number;
  /** Of a sudden fall: how far the value had fallen at the peak. */
  fall: number | null;
  /** Each companion's value at the peak. */
  with: (number | null)[];
}

export interface CoveredYear {
  year: number;
  /** The share of each month, from January on, that has values. Null for a month that was not asked for. */
  months: (number | null)[];
}

export interface EventsResult {
  rule: EventRule;
  /** The limit or the least fall, in the series' unit. Null for the highest peaks. */
  limit: number | null;
  /** The highest peaks come highest first, and the others in order of time. */
  events: FoundEvent[];
  /** Of the events together. */
  hours: number;
  /** Those that were left out for being shorter than asked. */
  tooShort: { count: number; hours: number };
  /** How long the record has values for. */
  observedHours: number;
  coverage: CoveredYear[];
}

/** With decimals only where they matter. */
export function formatHours(hours: number): string {
  return hours.toLocaleString('en-US', { maximumFractionDigits: hours < 0.1 ? 2 : hours < 1000 ? 1 : 0 });
}

/** In UTC, to the minute unless it has seconds. A daily value has only its date. */
export function formatEventTime(time: number, { isDaily }: Pick<InputFacts, 'isDaily'>): string {
  return isDaily ? formatUtcDay(time) : formatUtc(time).replace(/:00Z$/, 'Z');
}

interface EventColumn {
  id: string;
  title: string;
  value: (event: FoundEvent) => number | null;
  /** Empty where the value is unknown. */
  text: (event: FoundEvent) => string;
}

/** The table of events, for the terminal and the screen. The inputs are the series and its companions. */
export function eventColumns(
  { rule }: EventsResult,
  [main, ...companions]: readonly InputFacts[],
  formatTime = formatEventTime,
): EventColumn[] {
  const column = (
    id: string,
    title: string,
    value: EventColumn['value'],
    format = formatNumber,
  ): EventColumn => ({
    id,
    title,
    value,
    text: (event) => {
      const found = value(event);
      return found === null ? '' : format(found);
    },
  });
  const when = (time: number): string => formatTime(time, main ?? { isDaily: false });
  const unit = main?.unit.symbol;
  return [
    column('time', 'Peak at', ({ peakTime }) => peakTime, when),
    column(
      'peak',
      axisLabel({ top: 'Peak', above: 'Peak', below: 'Lowest', fall: 'Fell to' }[rule], unit),
      ({ peak }) => peak,
    ),
    ...(rule === 'fall' ? [column('fall', axisLabel('Fall', unit), ({ fall }) => fall)] : []),
    column('hours', 'Hours', ({ hours }) => hours, formatHours),
    ...companions.map((input, index) =>
      column(
        `with${index + 1}`,
        axisLabel(titleAtDepth(input), input.unit.symbol),
        (event) => event.with[index] ?? null,
        input.isDirection && input.unit.id !== 'radian' ? (degrees) => degrees.toFixed(0) : formatNumber,
      ),
    ),
    column('from', 'From', ({ from }) => from, when),
    column('to', 'To', ({ to }) => to, when),
  ];
}
