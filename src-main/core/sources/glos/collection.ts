import pLimit from 'p-limit';
import { SeicheError } from '#shared/domain/errors.ts';
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import { subtractRanges, type TimeRange } from '#shared/time/ranges.ts';
import { DAY, isFresh, startOfUtcDay } from '#shared/time/time.ts';
import type { StoredSeries } from '#core/model/describe-series.ts';
import { noteRejections } from '#core/base/http/rejections.ts';
import { openScratchDatabase } from '#core/store/database.ts';
import { LIBRARY_MIGRATIONS } from '#core/store/library-migrations.ts';
import { ObservationStore } from '#core/store/observation-store.ts';
import { trustedPart } from '#core/sources/freshness.ts';
import { recipientOf } from '#core/library/recipient.ts';
import { inBatches, pointsOf, type SeriesContext, type SeriesRequest } from './api-sync.ts';

const DAYS_PER_REQUEST = 30;
const MOST_DAYS = 366;
/** Each browser tab can be on another. */
const MOST_STATUSES = 4;

/** Holds the observations of the statuses that were last asked for, in memory only. */
export class Collections {
  readonly #context: SeriesContext;
  readonly #onStored: (platformKey: PlatformKey) => void;
  /** The least recently used comes first. */
  #recent: Collection[] = [];

  constructor(context: SeriesContext, onStored: (platformKey: PlatformKey) => void) {
    this.#context = context;
    this.#onStored = onStored;
  }

  of(status: string): Collection {
    const collection =
      this.#recent.find((each) => each.status === status) ??
      new Collection(status, this.#context, this.#onStored);
    this.#recent = [...this.#recent.filter((each) => each !== collection), collection].slice(-MOST_STATUSES);
    return collection;
  }
}

class Collection {
  readonly status: string;
  readonly observations = new ObservationStore(openScratchDatabase(LIBRARY_MIGRATIONS));
  readonly #context: SeriesContext;
  readonly #onStored: (platformKey: PlatformKey) => void;
  readonly #inTurn = pLimit(1);

  constructor(status: string, context: SeriesContext, onStored: (platformKey: PlatformKey) => void) {
    this.status = status;
    this.#context = context;
    this.#onStored = onStored;
  }

  /** Resolves with warnings. */
  async fetch({ platformKey, series, range, maxAge }: SeriesRequest): Promise<string[]> {
    const askable = series.filter(({ parameterId }) => parameterId !== null);
    const warnings: string[] = [];
    for (const window of windowsOf(closed(range, askable), this.#context.clock()))
      await this.#inTurn(async () => {
        for (const batch of inBatches(askable.filter((each) => this.#lacks(each, window, maxAge))))
          warnings.push(...(await this.#fetchBatch(platformKey, batch, window)));
      });
    return warnings;
  }

  #lacks({ seriesId }: StoredSeries, window: TimeRange, maxAge: number): boolean {
    const now = this.#context.clock();
    // An open chart asks at every sync, and days that are long over seldom change.
    const lifetime = window.end < now - DAY ? DAY : maxAge;
    const held = this.observations
      .heldRanges(seriesId, window)
      .filter(({ checkedAt }) => isFresh(checkedAt, lifetime, now))
      .flatMap((each) => trustedPart(each, now, lifetime) ?? []);
    return subtractRanges(window, held).length > 0;
  }

  async #fetchBatch(
    platformKey: PlatformKey,
    batch: readonly StoredSeries[],
    range: TimeRange,
  ): Promise<string[]> {
    const { portal, catalog, clock, log } = this.#context;
    const parameterIds = batch.flatMap(({ parameterId }) => parameterId ?? []);
    const listing = await portal.observationsWithStatus({ platformKey, parameterIds, range }, this.status);
    const fetchedAt = clock();
    this.observations.write(
      batch.map((each) => {
        const points = pointsOf(each, platformKey, listing.records);
        return {
          ...recipientOf(each, catalog.platform(platformKey)),
          range,
          points,
          source: 'api',
          fetchedAt,
        };
      }),
    );
    this.#onStored(platformKey);
    return noteRejections('observation', listing, log);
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
