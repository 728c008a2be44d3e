import { at } from '#core/model/points.ts';

const SLOT_BITS = 14;
const LONGEST_TEXT = '-0.0000012345678901234567'.length;
const GOLDEN_RATIO = 0x9e3779b1;

/** The archive's values are like 43.097999572753906, and slow to print. They repeat, so their texts are kept. */
export class NumberTexts {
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
