// Reads a table's rows into columns of numbers, in batches, so that memory does not grow with the file.
import type { Tally } from '#shared/domain/imports.ts';
import { fold, showControls } from '#shared/text/text.ts';
import { formatUtc } from '#shared/time/time.ts';
import { UTC } from '#shared/time/time-zones.ts';
import { zoneTitle } from '#shared/time/typed-zones.ts';
import type { Column } from './columns.ts';
import { isBlank } from './find-table.ts';
import { isNumber, NOT_A_NUMBER, parseNumber } from './numbers.ts';
import type { OpenTable } from './open-table.ts';
import { unreadable, type Row } from './rows.ts';
import { StampReader } from './stamps.ts';
import { TIME_WORD } from './time-columns.ts';
import { WallClock } from './wall-clock.ts';

interface Cells {
  column: Column;
  values: Float64Array;
}

/** Rows in the file's order. A missing value is NaN. */
export interface Batch {
  times: Float64Array;
  /** Null unless the table has a row for each depth. */
  depths: Cells | null;
  columns: Cells[];
}

export interface Reading {
  /** Nothing can have been measured from this time on. */
  horizon: number;
  batchRows: number;
}

type Problem = Tally['problems'][number];

const MOST_PROBLEMS = 20;
const LONGEST_QUOTE = 120;

export class TableReader {
  readonly #table: OpenTable;
  readonly #reading: Reading;
  readonly #stamps = new StampReader();
  readonly #clock: WallClock;
  readonly #fields: {
    column: Column;
    values: Float64Array;
    hasValues: boolean;
    bad: number;
    problems: Problem[];
  }[];
  /** The rows above the data, which come again where files have been joined. */
  readonly #header: Set<string>;
  readonly #counts = { rows: 0, unreadableRows: 0, first: Infinity, last: -Infinity };
  readonly #problems: Problem[] = [];
  #times: Float64Array;
  #filled = 0;

  constructor(table: OpenTable, reading: Reading) {
    const { columns, depthColumn, sheet, start, zone } = table;
    this.#table = table;
    this.#reading = reading;
    this.#clock = new WallClock(zone ?? UTC);
    this.#times = new Float64Array(reading.batchRows);
    this.#fields = [
      ...columns.filter(({ isSkipped }) => !isSkipped),
      ...(depthColumn ? [depthColumn] : []),
    ].map((column) => ({
      column,
      values: new Float64Array(reading.batchRows),
      hasValues: column.hasNumbers,
      bad: 0,
      problems: [],
    }));
    this.#header = new Set(sheet.head.slice(0, start).map(plainText));
  }

  async *batches(): AsyncGenerator<Batch> {
    let index = 0;
    for await (const rows of this.#table.sheet.read()) {
      for (let next = 0; next < rows.length;) {
        next = this.#fill(rows, next, index);
        if (this.#filled === this.#reading.batchRows) yield this.#takeBatch();
      }
      index += rows.length;
    }
    if (this.#filled > 0) yield this.#takeBatch();
  }

  /** Of the rows read so far. Words in a column that never has a number are events, and no problem. */
  tally(): Tally {
    const { first, last, ...counts } = this.#counts;
    const fields = this.#fields.filter(({ hasValues }) => hasValues);
    const { unrepeated } = this.#clock;
    return {
      ...counts,
      first: first <= last ? first : null,
      last: first <= last ? last : null,
      unreadableCells: fields.reduce((sum, { bad }) => sum + bad, 0),
      problems: [...this.#problems, ...fields.flatMap(({ problems }) => problems)]
        .sort((a, b) => a.line - b.line)
        .slice(0, MOST_PROBLEMS),
      notes: [
        ...this.#table.notes,
        ...(unrepeated === null
          ? []
          : [
              `The clocks went back on ${formatUtc(unrepeated).slice(0, 10)}, and the file does not repeat that hour. If the logger's clock never changes, undo this and give a fixed zone such as UTC-5.`,
            ]),
      ],
    };
  }

  /** The batch may move to another thread, so the next one gets arrays of its own. */
  #takeBatch(): Batch {
    const times = this.#times.subarray(0, this.#filled);
    const columns = this.#fields.map(({ column, values }) => ({
      column,
      values: values.subarray(0, this.#filled),
    }));
    const depths = this.#table.depthColumn ? (columns.pop() ?? null) : null;
    this.#filled = 0;
    this.#times = new Float64Array(this.#reading.batchRows);
    for (const field of this.#fields) field.values = new Float64Array(this.#reading.batchRows);
    return { times, depths, columns };
  }

  /** Reads on until the batch is full, and gives where it stopped. `before` counts the rows before these. */
  #fill(rows: readonly Row[], from: number, before: number): number {
    let next = Math.max(from, this.#table.start - before);
    while (next < rows.length && this.#filled < this.#reading.batchRows)
      this.#readRow(rows[next] ?? [], before + ++next);
    return next;
  }

  #readRow(row: Row, line: number): void {
    const time = this.#timeOf(row, line);
    const fault = this.#faultOf(row, time);
    if (!Number.isFinite(time)) this.#passOver(row, line);
    else if (fault !== null) this.#refuse(row, line, fault);
    else this.#keep(row, line, time);
  }

  #faultOf(row: Row, time: number): string | null {
    const { headings, decimalMark, depthColumn } = this.#table;
    if (time >= this.#reading.horizon) return 'Its time is in the future.';
    // A separator inside a cell has moved the rest of the row under the wrong headings.
    if (row.length > headings.length && row.slice(headings.length).some(isNumber))
      return 'It has more cells than there are headings.';
    const depth = depthColumn ? parseNumber(row[depthColumn.index] ?? '', decimalMark ?? 'point') : 0;
    return Number.isFinite(depth) ? null : 'It has no depth.';
  }

  #keep(row: Row, line: number, time: number): void {
    const mark = this.#table.decimalMark ?? 'point';
    for (const field of this.#fields) {
      const cell = row[field.column.index] ?? '';
      const value = parseNumber(cell, mark);
      field.values[this.#filled] = value === NOT_A_NUMBER ? NaN : value;
      if (value !== NOT_A_NUMBER) field.hasValues ||= !Number.isNaN(value);
      else if (field.bad++ < MOST_PROBLEMS)
        field.problems.push({
          line,
          text: quote(cell),
          reason: `"${field.column.heading}" is not a number.`,
        });
    }
    this.#times[this.#filled++] = time;
    this.#counts.rows++;
    if (time < this.#counts.first) this.#counts.first = time;
    if (time > this.#counts.last) this.#counts.last = time;
  }

  #timeOf(row: Row, line: number): number {
    const { time, dateOrder, zone } = this.#table;
    const stamp = time.stampOf(row);
    // A line that was cut short can begin with a small number.
    if (typeof stamp === 'number') return stamp > 1e11 ? stamp : NaN;
    if (!this.#stamps.read(stamp) || !this.#stamps.date) return NaN;
    const { days, isPlain } = this.#stamps.date;
    const { sinceMidnight, offset } = this.#stamps.clock;
    const day = isPlain || dateOrder === null ? (days.ymd ?? days.dmy ?? days.mdy) : days[dateOrder];
    if (day === undefined) return NaN;
    const wall = day + sinceMidnight + (time.fractionOf?.(row) ?? 0);
    if (offset !== null) return wall - offset;
    if (time.isAbsolute) return NaN;

    const utc = this.#clock.toUtc(wall);
    if (!Number.isNaN(utc)) return utc;
    throw unreadable(
      `Line ${line} has ${quote(stamp)}, which clocks in ${zoneTitle(zone ?? UTC)} skipped, so the logger did not follow daylight saving. Give its fixed zone, such as UTC-5.`,
    );
  }

  /** A row with no time. Under other headings the same columns would mean other things, so those end the reading. */
  #passOver(row: Row, line: number): void {
    if (isBlank(row) || this.#header.has(plainText(row))) return;
    const { time, headings } = this.#table;
    const filled = row.filter((cell) => cell.trim() !== '');
    const isHeader =
      TIME_WORD.test(row[time.indexes[0] ?? 0]?.trim() ?? '') &&
      filled.length >= Math.max(headings.length / 2, 2) &&
      !filled.some((cell) => isNumber(cell) || this.#stamps.read(cell));
    if (isHeader)
      throw unreadable(
        `Line ${line} begins another table, with other headings. Give each table its own file.`,
      );
    this.#refuse(row, line, 'It has no time that can be read.');
  }

  #refuse(row: Row, line: number, reason: string): void {
    if (this.#counts.unreadableRows++ < MOST_PROBLEMS)
      this.#problems.push({ line, text: quote(row.join(this.#table.sheet.separator ?? ' ')), reason });
  }
}

function plainText(row: Row): string {
  return fold(
    row
      .join(' ')
      .replace(/["\uFEFF]/g, '')
      .replace(/\s+/g, ' '),
  );
}

function quote(text: string): string {
  const line = showControls(text.replace(/\s+/g, ' ').trim());
  return line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}…` : line;
}
