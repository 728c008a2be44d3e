import pLimit, { type LimitFunction } from 'p-limit';
import { SeicheError } from '#shared/domain/errors.ts';
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import { doubtOf } from '#shared/domain/plot.ts';
import type { TimeRange } from '#shared/time/ranges.ts';
import { converter } from '#shared/units/convert.ts';
import type { Catalog } from '#core/library/catalog.ts';
import type { StoredSeries } from '#core/model/describe-series.ts';
import { apiWindowStart } from '#core/clients/portal/portal-client.ts';
import type { ObservationsRecord } from '#core/model/records.ts';
import { noteRejections } from '#core/base/http/rejections.ts';
import { toPoints, type Point, type Points } from '#core/model/points.ts';
import type { SyncContext } from './listing.ts';
import { planFetch } from './api-plan.ts';
import { recipientOf } from '#core/library/recipient.ts';

export interface SeriesRequest {
  platformKey: PlatformKey;
  series: readonly StoredSeries[];
  range: TimeRange;
  /** How old the newest answer may be. */
  maxAge: number;
  /** Ask again for what is held, too. */
  refresh?: boolean;
}

export type SeriesContext = SyncContext & { catalog: Catalog };

/** A month of this many series at ten-minute steps is about 5 MB, half of what an AWS gateway will pass. */
const SERIES_PER_REQUEST = 12;

/** Fills the library from the API with what it lacks of a request. */
export class SeriesSync {
  readonly #context: SeriesContext;
  readonly #onStored: (platformKey: PlatformKey) => void;
  readonly #queues = new Map<PlatformKey, LimitFunction>();

  constructor(context: SeriesContext, onStored: (platformKey: PlatformKey) => void) {
    this.#context = context;
    this.#onStored = onStored;
  }

  /** Resolves with warnings. Requests for one dataset take turns, so a later one finds what the first got. */
  fetch(request: SeriesRequest): Promise<string[]> {
    const queue = this.#queues.get(request.platformKey) ?? pLimit(1);
    this.#queues.set(request.platformKey, queue);
    return queue(() => this.#fetchMissing(request));
  }

  async #fetchMissing(request: SeriesRequest): Promise<string[]> {
    const askable = request.series.filter((series) => series.parameterId !== null);
    const bySince = Map.groupBy(askable, (series) => this.#plan(series, request));
    const batches = [...bySince].flatMap(([since, series]) =>
      since === null
        ? []
        : inBatches(series).map((batch) => this.#fetchBatch(request.platformKey, batch, since)),
    );
    await Promise.allSettled(batches);
    return (await Promise.all(batches)).flat();
  }

  #plan({ seriesId, latest }: StoredSeries, { range, maxAge, refresh }: SeriesRequest): number | null {
    const { observations, catalogReader } = this.#context.storage;
    const now = this.#context.clock();
    const state = {
      held: refresh ? [] : observations.heldRanges(seriesId, { start: apiWindowStart(now), end: now }),
      lastPointAt:
        observations.extent(seriesId, { start: -Infinity, end: catalogReader.horizon() })?.last ?? null,
      latestReadingAt: latest?.time ?? null,
    };
    return planFetch(range, state, maxAge, now);
  }

  async #fetchBatch(
    platformKey: PlatformKey,
    batch: readonly StoredSeries[],
    since: number,
  ): Promise<string[]> {
    const { portal, storage, clock, log } = this.#context;
    const fetchedAt = clock();
    const parameterIds = batch.flatMap((series) => series.parameterId ?? []);
    const listing = await portal.observations({ platformKey, parameterIds, since });

    const isSilent = listing.records.every(({ points }) => points.length === 0);
    if (isSilent && batch.some(({ latest }) => latest !== null && latest.time >= since)) {
      throw new SeicheError(
        'portal-bad-reply',
        'The portal sent an empty list, though it has readings from these days.',
      );
    }

    const platform = this.#context.catalog.platform(platformKey);
    const deliveries = batch.map((series) => {
      const points = pointsOf(series, platformKey, listing.records);
      // This computer's clock may run behind the buoy's, and its newest points must not be lost for that.
      const range = { start: since, end: Math.max(fetchedAt, points.times.at(-1) ?? since) + 1 };
      return { ...recipientOf(series, platform), range, points, source: 'api' as const, fetchedAt };
    });
    storage.servers.admit('api');
    storage.observations.write(deliveries);
    this.#onStored(platformKey);
    return noteRejections('observation', listing, log);
  }
}

/** In the series' stored unit. */
export function pointsOf(
  series: StoredSeries,
  platformKey: PlatformKey,
  records: readonly ObservationsRecord[],
): Points {
  const { parameterId, profiling, sentLatest, sentUnit, storedUnit } = series;
  const own = records.filter((each) => each.platformKey === platformKey && each.parameterId === parameterId);
  const convert = converter(sentUnit, storedUnit);
  // The API flags only the latest reading, and a doubt about that must not be lost when it comes again.
  const doubted = sentLatest && doubtOf(sentLatest.qartod) ? sentLatest : null;
  const toStored = (point: Point): Point => ({
    ...point,
    value: convert(point.value),
    flag: point.time === doubted?.time && point.value === doubted.value ? doubted.qartod : point.flag,
  });
  return toPoints(
    own.flatMap((each) => each.points.map(toStored)),
    { profiling },
  );
}

export function inBatches<T>(items: readonly T[]): T[][] {
  return [...Map.groupBy(items, (_, index) => Math.floor(index / SERIES_PER_REQUEST)).values()];
}
