import { QARTOD } from '#shared/domain/qartod.ts';
import { formatUtcDay, HOUR, MINUTE, SECOND, startOfUtcDay } from '#shared/time/time.ts';
import { at } from '#core/model/points.ts';

const SLOT_BITS = 14;
const LONGEST_TEXT = '-0.0000012345678901234567'.length;
const GOLDEN_RATIO = 0x9e3779b1;

/** Caches number texts, since archive values like 43.097999572753906 repeat and are slow to print. */
class NumberTexts {
  readonly #numbers = new Float64Array(2 ** SLOT_BITS).fill(NaN);
  readonly #lengths = new Uint8Array(2 ** SLOT_BITS);
  readonly #texts = Buffer.alloc(2 ** SLOT_BITS * LONGEST_TEXT);
  readonly #double = new Float64Array(1);
  readonly #words = new Int32Array(this.#double.buffer);

  /** Writes a number exactly as JavaScript prints it, and gives its length. */
  write(column: Float64Array, row: number, target: Buffer, offset: number): number {
    const number = (this.#double[0] = at(column, row));
    const hash = Math.imul(this.#words[0] ?? 0, GOLDEN_RATIO) ^ (this.#words[1] ?? 0);
    const slot = Math.imul(hash, GOLDEN_RATIO) >>> (32 - SLOT_BITS);
    const start = slot * LONGEST_TEXT;
    if (this.#numbers[slot] !== number) {
      this.#numbers[slot] = number;
      this.#lengths[slot] = this.#texts.write(String(number), start, 'latin1');
    }

    const length = this.#lengths[slot] ?? 0;
    for (let i = 0; i < length; i++) target[offset + i] = this.#texts[start + i] ?? 0;
    return length;
  }
}

/** Text from a server, quoted where CSV needs it and made harmless where a spreadsheet would run it. */
export function textCell(text: string): string {
  const inert = /^\s*[=+\-@]|^[\t\r]/.test(text) ? `'${text}` : text;
  return /[",;\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

const [COMMA, MINUS, POINT, ZERO, COLON] = [0x2c, 0x2d, 0x2e, 0x30, 0x3a];
/** More than any number or time takes. */
const CELL_ROOM = 40;
const MOST_QUICK_DECIMALS = 6;
const LARGEST_QUICK_DIGITS = 2 ** 31;

/** CSV built as bytes. Making strings of 13 million numbers would take most of a download's time. */
export class CsvBytes {
  readonly #longNumbers = new NumberTexts();
  #bytes = Buffer.allocUnsafe(1024 * 1024);
  #length = 0;
  #day = NaN;
  #dayBytes = Buffer.alloc(0);

  /** Returns the bytes so far. The buffer is valid only until the next write. */
  drain(): Buffer {
    const bytes = this.#bytes.subarray(0, this.#length);
    this.#length = 0;
    return bytes;
  }

  raw(bytes: Uint8Array): void {
    this.#reserve(bytes.length);
    if (bytes.length === 1) this.#bytes[this.#length] = bytes[0] ?? 0;
    else this.#bytes.set(bytes, this.#length);
    this.#length += bytes.length;
  }

  /** `YYYY-MM-DD`, the separator, and the time of day, with a fraction only where there is one. */
  time(time: number, separator: string): void {
    const day = startOfUtcDay(time);
    if (day !== this.#day) [this.#day, this.#dayBytes] = [day, Buffer.from(formatUtcDay(day) + separator)];
    this.raw(this.#dayBytes);
    const clock = (time - day) | 0;
    this.#digits(Math.floor(clock / HOUR), 2);
    this.#bytes[this.#length++] = COLON;
    this.#digits(Math.floor((clock % HOUR) / MINUTE), 2);
    this.#bytes[this.#length++] = COLON;
    this.#digits(Math.floor((clock % MINUTE) / SECOND), 2);
    if (clock % SECOND === 0) return;
    this.#bytes[this.#length++] = POINT;
    this.#digits(clock % SECOND, 3);
  }

  blanks(count: number): void {
    this.#reserve(count);
    for (let i = 0; i < count; i++) this.#bytes[this.#length++] = COMMA;
  }

  /** A comma, then the flag, if there is one. */
  flag(flags: Float64Array, row: number): void {
    this.blanks(1);
    const flag = at(flags, row);
    if (flag !== QARTOD.none) this.#bytes[this.#length++] = ZERO + flag;
  }

  /**
   * A comma, then the number exactly as JavaScript prints it, or nothing for NaN. It takes a column and
   * a row, because a fraction passed as an argument is put on the heap.
   */
  number(column: Float64Array, row: number): void {
    this.blanks(1);
    const value = at(column, row);
    if (Number.isNaN(value)) return;

    const size = Math.abs(value);
    for (let decimals = 0, scale = 1; decimals <= MOST_QUICK_DECIMALS; decimals++, scale *= 10) {
      const digits = Math.floor(size * scale + 0.5);
      if (digits >= LARGEST_QUICK_DIGITS) break;
      if (digits / scale !== size) continue;
      if (value < 0) this.#bytes[this.#length++] = MINUS;
      const whole = (digits / scale) | 0;
      this.#digits(whole, widthOf(whole));
      if (decimals === 0) return;
      this.#bytes[this.#length++] = POINT;
      this.#digits(digits - whole * scale, decimals);
      return;
    }
    this.#length += this.#longNumbers.write(column, row, this.#bytes, this.#length);
  }

  #digits(number: number, width: number): void {
    let rest = number | 0;
    for (let place = this.#length + width - 1; place >= this.#length; place--) {
      const tens = (rest / 10) | 0;
      this.#bytes[place] = ZERO + rest - tens * 10;
      rest = tens;
    }
    this.#length += width;
  }

  #reserve(bytes: number): void {
    const needed = this.#length + bytes + CELL_ROOM;
    if (needed > this.#bytes.length) this.#bytes = Buffer.concat([this.#bytes], needed * 2);
  }
}

function widthOf(whole: number): number {
  let width = 1;
  for (let limit = 10; whole >= limit; limit *= 10) width++;
  return width;
}
