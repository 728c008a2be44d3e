// Reads the rows of a tabledap reply from its bytes straight into columns. JSON.parse would make an object
// of every number, which doubles a download's memory and takes a quarter of its time.
import { HOUR, MINUTE, parseUtcDay, parseUtcTimestamp, SECOND } from '#shared/time/time.ts';
import { MAX_LIST_LENGTH } from '#core/base/limits.ts';

const code = (character: string): number => character.charCodeAt(0);
const [OPEN, CLOSE, COMMA, QUOTE, BACKSLASH] = [code('['), code(']'), code(','), code('"'), code('\\')];
const [MINUS, POINT, ZERO, NINE, SPACE, COLON] = [
  code('-'),
  code('.'),
  code('0'),
  code('9'),
  code(' '),
  code(':'),
];
const [LETTER_N, LETTER_T, LETTER_Z, LETTER_U, LETTER_L] = [
  code('n'),
  code('T'),
  code('Z'),
  code('u'),
  code('l'),
];
const END = -1;
const DAY_LENGTH = 'YYYY-MM-DD'.length;
const PLAIN_TIME_LENGTH = 'YYYY-MM-DDThh:mm:ssZ'.length;
/** A double holds any whole number of this many digits, so dividing it by a power of ten rounds only once. */
const EXACT_DIGITS = 15;
const POWERS_OF_TEN = Float64Array.from({ length: EXACT_DIGITS + 1 }, (_, power) => Number(`1e${power}`));
const JSON_NUMBER = /^-?\d+(\.\d+)?([eE][+-]?\d+)?/;
const LONGEST_NUMBER = 400;

export interface ScannedRows {
  /** A time is milliseconds. Null, and text that is neither a time nor a digit, are NaN. */
  columns: Float64Array[];
  /** Just past the array's closing bracket. */
  end: number;
}

/** Reads the JSON array at `start`. Null if it is cut off, too long, or a row is not `width` plain cells. */
export function scanRows(bytes: Buffer, start: number, width: number): ScannedRows | null {
  return new Scanner(bytes, start).scan(width);
}

class Scanner {
  readonly #bytes: Buffer;
  #at: number;
  /** Where the last day that was parsed stands, since row after row repeats it. */
  #dayAt = END;
  #day = NaN;

  constructor(bytes: Buffer, start: number) {
    this.#bytes = bytes;
    this.#at = start;
  }

  scan(width: number): ScannedRows | null {
    const capacity = this.#mostRows(width);
    if (capacity > MAX_LIST_LENGTH) return null;
    const cells = new Float64Array(capacity * width);
    if (!this.#skip(OPEN)) return null;

    let rows = 0;
    for (; !this.#skip(CLOSE); rows++) {
      if (rows === capacity || (rows > 0 && !this.#skip(COMMA)) || !this.#readRow(cells, rows, capacity))
        return null;
    }
    const columns = Array.from({ length: width }, (_, column) =>
      cells.subarray(column * capacity, column * capacity + rows),
    );
    return { columns, end: this.#at };
  }

  /** Each row opens with a bracket and takes two bytes a cell, so a reply cannot claim more than its size. */
  #mostRows(width: number): number {
    let brackets = 0;
    const most = Math.min(Math.floor(this.#bytes.length / (2 * width)), MAX_LIST_LENGTH + 1);
    for (let at = this.#at; brackets < most && (at = this.#bytes.indexOf(OPEN, at) + 1) > 0;) brackets++;
    return brackets;
  }

  #byte(at: number): number {
    return at < this.#bytes.length ? (this.#bytes[at] ?? END) : END;
  }

  /** The next byte that is not white space. */
  #peek(): number {
    let byte = this.#byte(this.#at);
    while (byte <= SPACE && byte !== END) byte = this.#byte(++this.#at);
    return byte;
  }

  #skip(wanted: number): boolean {
    if (this.#peek() !== wanted) return false;
    this.#at++;
    return true;
  }

  #readRow(cells: Float64Array, row: number, capacity: number): boolean {
    for (let index = row; index < cells.length; index += capacity)
      if (!this.#skip(index === row ? OPEN : COMMA) || !this.#readCell(cells, index)) return false;
    return this.#skip(CLOSE);
  }

  #readCell(cells: Float64Array, index: number): boolean {
    const first = this.#peek();
    if (first === QUOTE) return this.#readText(cells, index);
    if (first !== LETTER_N) return this.#readNumber(cells, index);

    const at = this.#at;
    cells[index] = NaN;
    this.#at += 'null'.length;
    return (
      this.#byte(at + 1) === LETTER_U && this.#byte(at + 2) === LETTER_L && this.#byte(at + 3) === LETTER_L
    );
  }

  #readNumber(cells: Float64Array, index: number): boolean {
    const bytes = this.#bytes;
    const isNegative = bytes[this.#at] === MINUS;
    const start = isNegative ? this.#at + 1 : this.#at;
    let whole = 0;
    let pointAt = END;
    let at = start;
    for (; at < bytes.length; at++) {
      const byte = bytes[at] ?? END;
      if (byte >= ZERO && byte <= NINE) whole = whole * 10 + (byte - ZERO);
      else if (byte === POINT && pointAt === END) pointAt = at;
      else break;
    }
    const digits = pointAt === END ? at - start : at - start - 1;
    const after = this.#byte(at);
    if (digits === 0 || digits > EXACT_DIGITS || (after !== COMMA && after !== CLOSE))
      return this.#readAnyNumber(cells, index);
    const size = pointAt === END ? whole : whole / (POWERS_OF_TEN[at - pointAt - 1] ?? NaN);
    cells[index] = isNegative ? -size : size;
    this.#at = at;
    return true;
  }

  #readAnyNumber(cells: Float64Array, index: number): boolean {
    const nextComma = this.#bytes.indexOf(COMMA, this.#at);
    const limit = Math.min(nextComma === -1 ? Infinity : nextComma, this.#at + LONGEST_NUMBER);
    const [text] = JSON_NUMBER.exec(this.#bytes.toString('latin1', this.#at, limit)) ?? [''];
    cells[index] = Number(text);
    this.#at += text.length;
    return text !== '' && Number.isFinite(cells[index]);
  }

  #readText(cells: Float64Array, index: number): boolean {
    const start = this.#at + 1;
    let end = start;
    for (let byte = this.#byte(end); byte !== QUOTE; byte = this.#byte(end)) {
      if (byte === END) return false;
      end += byte === BACKSLASH ? 2 : 1;
    }
    this.#at = end + 1;

    // Argo's flags are characters.
    const digit = end - start === 1 ? this.#byte(start) - ZERO : NaN;
    if (digit >= 0 && digit <= 9) {
      cells[index] = digit;
      return true;
    }
    const clock = end - start === PLAIN_TIME_LENGTH ? this.#clockAt(start + DAY_LENGTH) : NaN;
    cells[index] = Number.isNaN(clock)
      ? (parseUtcTimestamp(this.#bytes.toString('latin1', start, end)) ?? NaN)
      : this.#dayFrom(start) + clock;
    return true;
  }

  /** Milliseconds into the day from `Thh:mm:ssZ`, or NaN. */
  #clockAt(at: number): number {
    const isPlain =
      this.#byte(at) === LETTER_T &&
      this.#byte(at + 3) === COLON &&
      this.#byte(at + 6) === COLON &&
      this.#byte(at + 9) === LETTER_Z;
    return isPlain
      ? this.#pair(at + 1, 24) * HOUR + this.#pair(at + 4, 60) * MINUTE + this.#pair(at + 7, 60) * SECOND
      : NaN;
  }

  #pair(at: number, limit: number): number {
    const tens = this.#byte(at) - ZERO;
    const ones = this.#byte(at + 1) - ZERO;
    return tens >= 0 && ones >= 0 && ones <= 9 && tens * 10 + ones < limit ? tens * 10 + ones : NaN;
  }

  #dayFrom(start: number): number {
    let same = 0;
    while (
      this.#dayAt !== END &&
      same < DAY_LENGTH &&
      this.#byte(start + same) === this.#byte(this.#dayAt + same)
    )
      same++;
    if (same < DAY_LENGTH) {
      this.#dayAt = start;
      this.#day = parseUtcDay(this.#bytes.toString('latin1', start, start + DAY_LENGTH)) ?? NaN;
    }
    return this.#day;
  }
}
