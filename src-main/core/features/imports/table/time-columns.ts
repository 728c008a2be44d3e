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
const HOUR_NAME = /^(hour|hr)$/;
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
  const candidates = columns.flatMap((column) => asClock(column, columns[column.index + 1]) ?? []);
  // An hour that was worked out from the time of day beside it lacks the minutes.
  const exact = candidates.filter(({ heading }) => !HOUR_NAME.test(bareName(heading)));
  const clocks = exact.length > 0 ? exact : candidates;
  const ways = [
    ...columns.flatMap((column) => counted(column, clocks) ?? written(column, clocks) ?? []),
    ...(inParts(columns, clocks) ?? []),
  ];
  // A column such as the day of deployment has one date all the way down.
  const changing = ways.filter(({ stampOf }) => new Set(sample.map(stampOf).filter(Boolean)).size > 1);
  const fit = changing.length > 0 ? changing : ways;
  const best = fit.find(({ isAbsolute }) => isAbsolute) ?? fit.find(({ zone }) => zone !== null) ?? fit[0];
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
function counted(
  { heading, index, cells, mostly }: Column,
  clocks: readonly ClockColumn[],
): TimeColumns | null {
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
  const clock = cells.some((cell) => numberIn(cell) % 1 > 0) ? undefined : clockNear(index, clocks);
  if (clock) return withClock(indexes, heading, clock, (row) => stampOf(row).slice(0, 10));
  return { indexes, isAbsolute: false, zone: zoneIn(heading), stampOf };
}

function wallStamp(wall: number): string {
  return Math.abs(wall) < 1e14 ? formatUtc(Math.round(wall / SECOND) * SECOND).slice(0, -1) : '';
}

/** A date, with its time of day in the same cell or in another column. */
function written(
  { heading, index, cells, mostly }: Column,
  clocks: readonly ClockColumn[],
): TimeColumns | null {
  const reader = new StampReader();
  if (!mostly((cell) => (isText(cell) || TIME_WORD.test(heading)) && reader.read(cell))) return null;
  const isDateAlone = cells.every((cell) => !reader.read(cell) || reader.clock.sinceMidnight === 0);
  const clock = isDateAlone ? clockNear(index, clocks) : undefined;
  if (!clock) {
    const isAbsolute = mostly((cell) => reader.read(cell) && reader.clock.offset !== null);
    return { indexes: [index], isAbsolute, zone: zoneIn(heading), stampOf: (row) => row[index] ?? '' };
  }

  let [dateCell, date] = ['', ''];
  return withClock([index], heading, clock, ({ [index]: cell = '' }) => {
    // A spreadsheet may have given the date a midnight of its own.
    if (cell !== dateCell)
      [dateCell, date] = [cell, reader.read(cell) ? (reader.date?.text.replace(/\W*T?$/, '') ?? '') : cell];
    return date;
  });
}

/** A time of day that is kept apart from its date. */
interface ClockColumn extends Column {
  indexes: number[];
  textOf: (row: Row) => string;
}

function asClock(column: Column, next: Column | undefined): ClockColumn | null {
  const { heading, index, cells, mostly } = column;
  const cellOf = (row: Row): string => row[index] ?? '';
  const clock = (textOf: ClockColumn['textOf'], indexes = [index]): ClockColumn => ({
    ...column,
    indexes,
    textOf,
  });
  const counting = (unit: number): ClockColumn =>
    clock((row) => {
      const time = numberIn(row[index]) * unit;
      return time === DAY ? '24:00' : time >= 0 && time < DAY ? wallStamp(time).slice(11) : '';
    });

  if (mostly((cell) => (cell.includes(':') || CLOCK_WORD.test(heading)) && parseClock(cell) !== null)) {
    if (next?.mostly((cell) => /^[ap]\.?m\.?$/i.test(cell.trim())))
      return clock((row) => `${cellOf(row)} ${row[next.index] ?? ''}`, [index, next.index]);
    // A spreadsheet drops the zeros that 0930 and 0005 begin with.
    return mostly(isNumber) && cells.every((cell) => cell.trim().length <= 4)
      ? clock((row) =>
          cellOf(row)
            .trim()
            .replace(/^\d+$/, (digits) => digits.padStart(4, '0')),
        )
      : clock(cellOf);
  }
  const name = bareName(heading);
  const isUpTo = (most: number): boolean => mostly((cell) => numberIn(cell) >= 0 && numberIn(cell) <= most);
  if (HOUR_NAME.test(name) && isUpTo(24) && !/^min/i.test(next?.heading ?? '')) return counting(HOUR);
  // A spreadsheet's time of day is a fraction of one.
  const isFraction = isUpTo(1) && cells.some((cell) => numberIn(cell) % 1 > 0);
  return name === 'time' && isFraction ? counting(DAY) : null;
}

/** A heading without its note of a zone or a format. */
function bareName(heading: string): string {
  return fold(heading)
    .replace(/[ _]?\(.*|,? (utc|gmt).*|_(utc|gmt)$/, '')
    .trim();
}

function clockNear(index: number, clocks: readonly ClockColumn[]): ClockColumn | undefined {
  return clocks.find((other) => other.index > index) ?? clocks.find((other) => other.index < index);
}

function withClock(
  indexes: number[],
  heading: string,
  clock: ClockColumn,
  dateOf: (row: Row) => string,
): TimeColumns {
  const { textOf } = clock;
  return {
    indexes: [...indexes, ...clock.indexes],
    isAbsolute: clock.mostly((cell) => typeof parseClock(cell)?.offset === 'number'),
    zone: zoneIn(`${clock.heading} ${heading}`),
    stampOf: (row) => {
      const time = textOf(row);
      return time.trim() === '' ? '' : `${dateOf(row)} ${time}`;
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
function inParts(columns: readonly Column[], clocks: readonly ClockColumn[]): [TimeColumns] | null {
  const indexes: number[] = [];
  for (const word of PARTS) {
    const found = columns.find(
      ({ heading, index, mostly }) =>
        word.test(bareName(heading)) && !indexes.includes(index) && mostly(isNumber),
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
  const heading = indexes.map((index) => columns[index]?.heading).join(' ');
  const clock = indexes.length === 3 ? clockNear(Math.max(...indexes), clocks) : undefined;
  if (clock) return [withClock(indexes, heading, clock, (row) => stampOf(row).replace(/ .*/, ''))];
  return [{ indexes, isAbsolute: false, zone: zoneIn(heading), stampOf }];
}
