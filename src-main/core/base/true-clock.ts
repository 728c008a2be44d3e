// A computer's clock can be out by hours or years, as after its battery has died. Which days are asked for,
// which are held, and which readings are in the future all depend on the time, so Seiche goes by the portal's.
import { DAY, formatSpan, lastPossibleTime, MINUTE, SECOND, type Clock } from '#shared/time/time.ts';
import type { Fetch } from './http/exchange.ts';

/** One moment by both clocks. */
export interface ClockMark {
  own: number;
  server: number;
}

export interface LastSync extends ClockMark {
  /** The time of the newest reading that it brought. */
  newestReading: number;
}

/** A smaller error harms nothing, and may be the server's own. */
const TOLERANCE = 10 * MINUTE;

/** This computer's clock, corrected by the `Date` of the services' replies. */
export class TrueClock {
  readonly #own: Clock;
  readonly #onChange: () => void;
  /** The last moment at which the time was known. */
  #mark: ClockMark | null = null;
  #offset = 0;
  #isConfirmed = false;
  #hasPortalSpoken = false;
  /** The time of a reading that is recent by this computer's clock, and so bears it out. */
  #witness = -Infinity;

  constructor(own: Clock, onChange: () => void) {
    this.#own = own;
    this.#onChange = onChange;
  }

  readonly now: Clock = () => this.mark().server;

  /** What has to be added to this computer's time. It is 0 for a clock that is about right. */
  get offset(): number {
    const { own, server } = this.mark();
    return server - own;
  }

  /** The clock has been wrong, and no server has said since what time it is. `now` is then only a guess. */
  get isInDoubt(): boolean {
    return this.offset !== 0 && !this.#isConfirmed;
  }

  mark(): ClockMark {
    const own = this.#own();
    this.#noticeReset(own);
    return { own, server: own + this.#offset };
  }

  /** Goes on from what an earlier run found. */
  restore({ newestReading, ...mark }: LastSync): void {
    this.#mark = mark;
    this.#offset = significant(mark.server - mark.own);
    this.noteReadings([newestReading]);
  }

  /** A server's time cannot be before its readings. True if these show that it was wrongly believed. */
  noteReadings(times: readonly number[]): boolean {
    const own = this.#own();
    for (const time of times)
      if (time > own - DAY && time < lastPossibleTime(own)) this.#witness = Math.max(this.#witness, time);
    if (!this.#isDisproved(own + this.#offset, own)) return false;
    this.#offset = 0;
    this.#mark = { own, server: own };
    return true;
  }

  warning(): string | null {
    const { offset } = this;
    if (offset === 0) return null;
    if (this.isInDoubt)
      return "This computer's clock seems to be wrong, so ages and recent days may be too. Set its date and time.";
    // A little is added, or a clock that is seconds short of three hours out would be said to be two.
    const error = `${formatSpan(Math.abs(offset) * 1.02)} ${offset > 0 ? 'behind' : 'ahead'}`;
    return `This computer's clock is about ${error}, so Seiche goes by the portal's. Set its date and time.`;
  }

  /** Makes a `fetch` that reads the time off the portal's replies, and off the archive's until there is one. */
  watching(fetch: Fetch, { api, erddap }: { api: string; erddap: string | null }): Fetch {
    return async (url, init) => {
      const askedAt = this.#own();
      const response = await fetch(url, init);
      const isArchive = erddap !== null && url.startsWith(`${erddap}/`);
      const isHeeded = isArchive ? !this.#hasPortalSpoken : url.startsWith(`${api}/`);
      // Anything but data may be from a network's sign-in page, whose clock is nobody's concern.
      const isData = response.ok && /json/i.test(response.headers.get('content-type') ?? '');
      if (isHeeded && isData) this.#hear(response.headers, askedAt);
      this.#hasPortalSpoken ||= isHeeded && isData && !isArchive;
      return response;
    };
  }

  #hear(headers: Headers, askedAt: number): void {
    const own = this.#own();
    // This process was suspended or the clock was set meanwhile, so the reply's time is not the present.
    if (Math.abs(own - askedAt) > TOLERANCE / 2) return;
    // Some caches pass on the first reply's date and others put their own, so an old reply tells nothing.
    if (Number(headers.get('age')) * SECOND > TOLERANCE / 2) return;
    const stated = Date.parse(headers.get('date') ?? '');
    // A reply with no date ends a guess, but not what another reply has told.
    if (Number.isNaN(stated) && this.#isConfirmed) return;
    const [found, before] = [this.#isDisproved(stated, own) ? 0 : significant(stated - own), this.warning()];
    // Small changes are not followed, so that time does not go back and forth with each reply.
    if (Math.abs(found - this.#offset) > TOLERANCE / 2) this.#offset = found;
    this.#mark = { own, server: own + this.#offset };
    this.#isConfirmed = true;
    if (this.warning() !== before) this.#onChange();
  }

  #isDisproved(time: number, own: number): boolean {
    return time < own && lastPossibleTime(time) < this.#witness;
  }

  #noticeReset(own: number): void {
    const mark = this.#mark;
    if (!mark) return;
    // Someone has put the clock right, and the old correction would make it wrong again.
    const wasSetRight =
      Math.abs(own - mark.server) < Math.abs(own - mark.own) && own > mark.server - TOLERANCE;
    if (!wasSetRight && own > mark.own - TOLERANCE) return;
    // Otherwise it has gone back, and the best guess is that no time has passed.
    this.#offset = wasSetRight ? 0 : mark.server - own;
    this.#mark = { own, server: own + this.#offset };
    this.#isConfirmed = false;
  }
}

function significant(offset: number): number {
  return Math.abs(offset) > TOLERANCE ? offset : 0;
}
