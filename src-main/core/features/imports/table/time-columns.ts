// Which columns of a table tell the time, and how they give one stamp for a row.
import { fold } from '#shared/text/text.ts';
import { DAY, formatUtc, HOUR, MINUTE, SECOND } from '#shared/time/time.ts';
import { zoneIn } from '#shared/time/typed-zones.ts';
import { isNumber, isText, NOT_A_NUMBER, parseNumber } from './numbers.ts';
import type { Row } from './rows.ts';
import { parseClock, StampReader } from './stamps.ts';

export interface TimeColumns {
  /** The columns that a row's time is read from, the one with the date first. */
  indexes: number[];
  /** A date and time as text, or a number where the cell counts from 1970 in UTC. */
  stampOf: (row: Row) => string | number;
  /** Whether the stamps need no zone. */
  isAbsolute: boolean;
  /** The zone that their headings state. */
  zone: string | null;
}

export interface TimeLayout extends TimeColumns {
  /** Milliseconds that a column of their own adds. */
  fractionOf: ((row: Row) => number) | null;
  /** Every column that tells the time, used or not. None of them is a reading. */
  all: Set<number>;
}

export const TIME_WORD =
  /date|time|stamp|epoch|unix|posix|datum|zeit|heure|fecha|^#? ?(day|year|yy(yy)?|t)$/i;
const CLOCK_WORD = /time|hour|hh|zeit|heure|hora/i;
const FRACTIONS: [heading: RegExp, milliseconds: number][] = [
  [/^(ms|msec|milliseconds?)$/i, 1],
  [/^100 ms$/i, 100],
  [/fract\w*\.? sec/i, SECOND],
];
/** The start of 1970, as a spreadsheet counts days. */
const SERIAL_EPOCH = 25_569;

/** The sample must be rows from under the headings. */
export function findTimeColumns(headings: Row, sample: readonly Row[]): TimeLayout | null {
  const columns = headings.map((heading, index) => {
    const cells = sample.map((row) => row[index] ?? '').filter((cell) => cell.trim() !== '');
    const mostly = (isIt: (cell: string) => boolean): boolean =>
      2 * cells.filter(isIt).length > sample.length;
    return { heading: heading.trim(), index, cells, mostly };
  });
  const clocks = columns.filter(({ heading, mostly }) =>
    mostly((cell) => (cell.includes(':') || CLOCK_WORD.test(heading)) && parseClock(cell) !== null),
  );
  const ways = [
    ...columns.flatMap((column) => counted(column) ?? written(column, clocks) ?? []),
    ...(inParts(columns) ?? []),
  ];
  const best = ways.find(({ isAbsolute }) => isAbsolute) ?? ways.find(({ zone }) => zone !== null) ?? ways[0];
  if (!best) return null;

  const [fraction] = FRACTIONS.flatMap(([word, scale]) =>
    columns.filter(({ heading }) => word.test(heading)).map(({ index }) => ({ index, scale })),
  );
  return {
    ...best,
    fractionOf: fraction ? (row) => Math.round(numberIn(row[fraction.index]) * fraction.scale) || 0 : null,
    all: new Set([...ways.flatMap(({ indexes }) => indexes), ...(fraction ? [fraction.index] : [])]),
  };
}

interface Column {
  heading: string;
  index: number;
  cells: string[];
  mostly: (isIt: (cell: string) => boolean) => boolean;
}

function numberIn(cell = ''): number {
  const value = parseNumber(cell, 'point');
  return value === NOT_A_NUMBER ? parseNumber(cell, 'comma') : value;
}

/** Seconds or milliseconds since 1970, or a spreadsheet's days. */
function counted({ heading, index, mostly }: Column): TimeColumns | null {
  if (!TIME_WORD.test(heading)) return null;
  const isWithin = (least: number, most: number): boolean =>
    mostly((cell) => numberIn(cell) >= least && numberIn(cell) < most);
  const indexes = [index];
  const scale = isWithin(3e8, 4e9) ? SECOND : isWithin(3e11, 4e12) ? 1 : null;
  if (scale)
    return {
      indexes,
      isAbsolute: true,
      zone: null,
      stampOf: (row) => Math.round(numberIn(row[index]) * scale),
    };
  // Whole numbers under "Time" are more likely seconds since a start.
  const isDays = /date|stamp/i.test(heading) || mostly((cell) => !Number.isInteger(numberIn(cell)));
  if (!isDays || !isWithin(SERIAL_EPOCH, 60_000)) return null;
  const stampOf = (row: Row): string => wallStamp((numberIn(row[index]) - SERIAL_EPOCH) * DAY);
  return { indexes, isAbsolute: false, zone: zoneIn(heading), stampOf };
}

function wallStamp(wall: number): string {
  return Math.abs(wall) < 1e14 ? formatUtc(Math.round(wall / SECOND) * SECOND).slice(0, -1) : '';
}

/** A date, with its time of day in the same cell or in another column. */
function written({ heading, index, cells, mostly }: Column, clocks: readonly Column[]): TimeColumns | null {
  const reader = new StampReader();
  if (!mostly((cell) => (isText(cell) || TIME_WORD.test(heading)) && reader.read(cell))) return null;
  const isDateAlone = cells.every((cell) => !reader.read(cell) || reader.clock.sinceMidnight === 0);
  const clock = isDateAlone
    ? (clocks.find((other) => other.index > index) ?? clocks.find((other) => other.index < index))
    : undefined;
  if (!clock) {
    const isAbsolute = mostly((cell) => reader.read(cell) && reader.clock.offset !== null);
    return { indexes: [index], isAbsolute, zone: zoneIn(heading), stampOf: (row) => row[index] ?? '' };
  }

  let [dateCell, date] = ['', ''];
  return {
    indexes: [index, clock.index],
    isAbsolute: clock.mostly((cell) => typeof parseClock(cell)?.offset === 'number'),
    zone: zoneIn(`${clock.heading} ${heading}`),
    stampOf: ({ [index]: cell = '', [clock.index]: time = '' }) => {
      // A spreadsheet may have given the date a midnight of its own.
      if (cell !== dateCell)
        [dateCell, date] = [cell, reader.read(cell) ? (reader.date?.text.replace(/\W*T?$/, '') ?? '') : cell];
      return time.trim() === '' ? '' : `${date} ${time}`;
    },
  };
}

const PARTS = [
  /^#? ?(year|yr|yy|yyyy)$/,
  /^(month|mon|mo|mm)$/,
  /^(day|dy|dd)$/,
  /^(hour|hr|hh)$/,
  /^(minute|min|mi|mn|mm)$/,
  /^(second|sec|ss)$/,
];

/** A column each for the year, month and day, and perhaps the hour, minute and second. */
function inParts(columns: readonly Column[]): [TimeColumns] | null {
  const indexes: number[] = [];
  for (const word of PARTS) {
    const found = columns.find(
      ({ heading, index, mostly }) =>
        word.test(fold(heading).replace(/[ _]*\(.*|[ _](utc|gmt)$/, '')) &&
        !indexes.includes(index) &&
        mostly(isNumber),
    );
    if (!found) break;
    indexes.push(found.index);
  }
  if (indexes.length < 3) return null;
  const stampOf = (row: Row): string => {
    const [year = NaN, month, day, hours = 0, minutes = 0, seconds = 0] = indexes.map((index) =>
      numberIn(row[index]),
    );
    const clock = wallStamp(hours * HOUR + minutes * MINUTE + seconds * SECOND).slice(11);
    return hours < 24
      ? `${year < 69 ? year + 2000 : year < 100 ? year + 1900 : year}-${month}-${day} ${clock || '?'}`
      : '';
  };
  const zone = zoneIn(indexes.map((index) => columns[index]?.heading).join(' '));
  return [{ indexes, isAbsolute: false, zone, stampOf }];
}
