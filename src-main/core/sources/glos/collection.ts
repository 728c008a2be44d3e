import pLimit from 'p-limit';
import { SeicheError } from '#shared/domain/errors.ts';
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import { DAY, isFresh, startOfUtcDay, subtractRanges, type TimeRange } from '#shared/time/time.ts';
import { noteRejections } from '#core/base/http/listing.ts';
import type { StoredSeries } from '#core/model/describe-series.ts';
import { trustedPart } from '#core/sources/freshness.ts';
import type { FetchRequest, Receiver } from '#core/sources/source.ts';
import { inBatches, type GlosContext, sentFor } from './api-sync.ts';

const DAYS_PER_REQUEST = 30;
const MOST_DAYS = 366;

/** Fetches from the API what was collected under another status. Those values are in no archive. */
export class CollectionSync {
  readonly #status: string;
  readonly #context: GlosContext;
  readonly #inTurn = pLimit(1);

  constructor(status: string, context: GlosContext) {
    this.#status = status;
    this.#context = context;
  }

  async fetch({ platformKey, ranges, maxAge }: FetchRequest, receiver: Receiver): Promise<undefined> {
    const askable = receiver.series().filter(({ parameterId }) => parameterId !== null);
    for (const window of ranges.flatMap((range) => windowsOf(closed(range, askable), this.#context.clock())))
      await this.#inTurn(async () => {
        for (const batch of inBatches(askable.filter((each) => this.#lacks(each, window, maxAge, receiver))))
          await this.#fetchBatch(platformKey, batch, window, receiver);
      });
  }

  #lacks({ seriesId }: StoredSeries, window: TimeRange, maxAge: number, { held }: Receiver): boolean {
    const now = this.#context.clock();
    // An open chart asks at every sync, and days that are long over seldom change.
    const lifetime = window.end < now - DAY ? DAY : maxAge;
    const trusted = held
      .heldRanges(seriesId, window)
      .filter(({ checkedAt }) => isFresh(checkedAt, lifetime, now))
      .flatMap((each) => trustedPart(each, now, lifetime) ?? []);
    return subtractRanges(window, trusted).length > 0;
  }

  async #fetchBatch(
    platformKey: PlatformKey,
    batch: readonly StoredSeries[],
    range: TimeRange,
    receiver: Receiver,
  ): Promise<void> {
    const { portal, clock, log } = this.#context;
    const parameterIds = batch.flatMap(({ parameterId }) => parameterId ?? []);
    const listing = await portal.observationsWithStatus({ platformKey, parameterIds, range }, this.#status);
    const fetchedAt = clock();
    await receiver.deliver(
      batch.map((each) => ({ ...sentFor(each, platformKey, listing.records), range, fetchedAt })),
    );
    receiver.warn(noteRejections('observation', listing, log));
  }
}

/** A test can have ended years ago, so a range with no end stops at its latest reading rather than today. */
function closed(range: TimeRange, series: readonly StoredSeries[]): TimeRange {
  const times = series.flatMap(({ latest }) => latest?.time ?? []);
  return range.end === Infinity && times.length > 0 ? { ...range, end: Math.max(...times) + 1 } : range;
}

/** Whole UTC days up to today, newest first. */
function windowsOf({ start, end }: TimeRange, now: number): TimeRange[] {
  const [from, to] = [startOfUtcDay(start), startOfUtcDay(Math.min(end - 1, now)) + DAY];
  if (to - from > MOST_DAYS * DAY)
    throw new SeicheError(
      'invalid-input',
      `With a collection status, a chart can span at most ${MOST_DAYS} days.`,
    );
  const windows: TimeRange[] = [];
  for (let last = to; last > from; last -= DAYS_PER_REQUEST * DAY)
    windows.push({ start: Math.max(from, last - DAYS_PER_REQUEST * DAY), end: last });
  return windows;
}
