import { DAY, HOUR } from '#shared/time/time.ts';

/** About 2 MB of JSON: few requests for the server, and read too quickly to hold up a query. */
const TARGET_CELLS = 400_000;
const FIRST = 30 * DAY;
const SHORTEST = HOUR;
const LONGEST = 4 * 365 * DAY;
/** After this many good answers, a server that once failed is asked for larger windows again. */
const FORGIVING_RUN = 16;

/** How much time to ask the archive for at once, going by its answers. */
export class WindowSizer {
  #length = FIRST;
  #ceiling = LONGEST;
  #growth = 4;
  #answers = 0;
  /** The longest window that has come back with rows. */
  #proven = 0;
  /** The most cells per millisecond seen so far, since an empty winter says nothing of the summer. */
  #density = 0;

  /** Makes a sizer that asks for everything at once, for a span that should have no rows. */
  static forEmptyTime(): WindowSizer {
    const sizer = new WindowSizer();
    sizer.#length = Infinity;
    return sizer;
  }

  get length(): number {
    return this.#length;
  }

  answered(length: number, cells: number): void {
    if (cells > 0) this.#proven = Math.max(this.#proven, length);
    if (length >= this.#length / 2) this.#density = Math.max(this.#density, cells / length);
    if (++this.#answers % FORGIVING_RUN === 0) this.#ceiling = Math.min(this.#ceiling * 2, LONGEST);
    this.#resize(Math.min(this.#length * this.#growth, TARGET_CELLS / this.#density, this.#ceiling));
  }

  /** False when the window that failed was already the shortest. */
  shrink(failedLength: number): boolean {
    // Halving years of empty time would use up every retry.
    const longest = this.#length === Infinity ? FIRST : this.#length / 2;
    this.#resize(Math.min(failedLength / 2, longest));
    // A busy server fails now and then at any size, and must not drive the windows down for good.
    this.#ceiling = Math.max(this.#length, this.#proven);
    this.#growth = 2;
    return failedLength > SHORTEST;
  }

  #resize(length: number): void {
    const unit = length >= 2 * DAY ? DAY : HOUR;
    this.#length = Math.max(Math.floor(length / unit) * unit, SHORTEST);
  }
}
