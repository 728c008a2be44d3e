// The one way in which observations enter the library.
import { isPossiblePosition } from '#shared/domain/geography/coordinates.ts';
import { hasCode, SeicheError } from '#shared/domain/errors.ts';
import type { Platform } from '#shared/domain/model.ts';
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import { kindOf } from '#shared/domain/platforms.ts';
import { possibleRange } from '#shared/domain/series/quantities.ts';
import { ALL_TIME } from '#shared/time/time.ts';
import { convertColumn, converter } from '#shared/units/systems.ts';
import { createPacer, LONGEST_TURN } from '#core/base/pacer.ts';
import type { StoredSeries } from '#core/model/describe-series.ts';
import { SYNC_INTERVAL } from '#core/sources/freshness.ts';
import type { ExplainLimits, FetchRequest, Receiver, Batch } from '#core/sources/source.ts';
import type { Delivery, Recipient } from '#core/store/observations/observation-store.ts';
import { type Library, sourceOf } from './library.ts';

export interface Fetched {
  /** What failed, in the order that it did. The source went on where it could. */
  errors: unknown[];
  warnings: string[];
  explain: ExplainLimits | undefined;
}

/** Has a platform's source deliver what the library lacks. It rejects only when it is cancelled or banned. */
export async function fetchFromSource(library: Library, request: FetchRequest): Promise<Fetched> {
  const { offset } = library.trueClock;
  const isMistimed = (): boolean => library.trueClock.offset !== offset;
  // If a reply shows that the clock was wrong, the wrong days were asked for, so their answers are dropped.
  const fetched = await fetchOnce(library, request, isMistimed);
  return isMistimed() ? fetchOnce(library, request, () => false) : fetched;
}

async function fetchOnce(
  library: Library,
  request: FetchRequest,
  isMistimed: () => boolean,
): Promise<Fetched> {
  const { platformKey, choose, access } = request;
  const fetched: Fetched = { errors: [], warnings: [], explain: undefined };
  const receiver: Receiver = {
    series: () => choose(library.catalog.series(platformKey)),
    held: library.observations,
    deliver: (batches) =>
      isMistimed()
        ? Promise.reject(new SeicheError('canceled', 'The clock was corrected meanwhile.'))
        : store(library, platformKey, batches),
    warn: (warnings) => fetched.warnings.push(...warnings),
    fail: (error) => {
      access.signal.throwIfAborted();
      if (hasCode(error, 'blocked')) throw error;
      fetched.errors.push(error);
    },
  };
  try {
    fetched.explain = await sourceOf(library, platformKey).fetch(request, receiver);
  } catch (error) {
    receiver.fail(error);
  }
  return fetched;
}

/** Like `fetchFromSource`, but any failure rejects. Resolves with warnings. */
export async function fetchSeries(library: Library, request: FetchRequest): Promise<string[]> {
  const { errors, warnings } = await fetchFromSource(library, request);
  if (errors.length > 0) throw errors[0];
  return warnings;
}

/** Makes a `choose` that picks these series by id, so that it gets their up-to-date descriptions. */
export function among(chosen: readonly StoredSeries[]): FetchRequest['choose'] {
  const ids = new Set(chosen.map(({ seriesId }) => seriesId));
  return (all) => all.filter(({ seriesId }) => ids.has(seriesId));
}

/** A platform's recent days, for what runs after each sync. */
export async function fetchRecent(
  library: Library,
  platformKey: PlatformKey,
  wanted: Partial<Pick<FetchRequest, 'choose' | 'ranges'>> = {},
): Promise<void> {
  await fetchSeries(library, {
    platformKey,
    choose: (all) => all,
    ranges: [{ start: sourceOf(library, platformKey).recentSince(library.clock()), end: Infinity }],
    ...wanted,
    purpose: 'glance',
    access: { priority: 'bulk', signal: library.signal },
    // Half the interval, or an answer from just after the last round would count as fresh in this one.
    maxAge: SYNC_INTERVAL / 2,
  });
}

/** Carries each series on from where its final values end, which also gives provisional days their flags. */
export async function fetchOnward(library: Library, platformKey: PlatformKey): Promise<void> {
  const { catalog, observations, clock, signal } = library;
  const starts = catalog.series(platformKey).flatMap(({ seriesId }) => {
    const filled = observations.heldRanges(seriesId, ALL_TIME).filter(({ isEmpty }) => !isEmpty);
    return filled.findLast(({ stage }) => stage === 'final')?.end ?? filled[0]?.start ?? [];
  });
  await fetchSeries(library, {
    platformKey,
    choose: (all) => all,
    ranges: [
      { start: Math.min(sourceOf(library, platformKey).recentSince(clock()), ...starts), end: Infinity },
    ],
    purpose: 'file',
    access: { priority: 'bulk', signal },
    maxAge: SYNC_INTERVAL / 2,
  });
}

async function store(
  { catalog, observations, signal, emit }: Library,
  platformKey: PlatformKey,
  batches: Iterable<Batch>,
): Promise<number> {
  const [platform, pace] = [catalog.platform(platformKey), createPacer(signal)];
  const pending = Iterator.from(batches);
  const errors: unknown[] = [];
  let count = 0;
  let next = pending.next();
  // A transaction costs as much as storing thousands of points, so each takes all the batches of one turn.
  function* oneTurn(): Generator<Delivery> {
    const end = performance.now() + LONGEST_TURN;
    try {
      while (!next.done) {
        count += next.value.points.times.length;
        yield deliveryOf(next.value, platform);
        next = pending.next();
        if (performance.now() > end) return;
      }
    } catch (error) {
      // What the source gave before it failed is kept.
      errors.push(error);
    }
  }
  while (!next.done) {
    observations.write(oneTurn());
    if (errors.length > 0) throw errors[0];
    await pace();
  }
  emit({ type: 'observations', platformKey });
  return count;
}

function deliveryOf({ series, unit, points, ...batch }: Batch, platform: Platform): Delivery {
  const values = convertColumn(points.values, converter(unit, series.storedUnit));
  return { ...batch, ...recipientOf(series, platform), points: { ...points, values } };
}

/** What the catalog says today of a series, to be stored with the values that arrive today. */
export function recipientOf(series: StoredSeries, platform: Platform): Recipient {
  const { seriesId, profiling, depth, depthLimits, storedUnit, units } = series;
  const { min, max } = possibleRange(series);
  const toStored = converter(units.canonical.id, storedUnit);
  // Where a moving platform is now says nothing of a value that came with no position.
  const isMoored = kindOf(platform) !== 'moving' && isPossiblePosition(platform);
  return {
    seriesId,
    profiling,
    possible: { min: toStored(min), max: toStored(max) },
    depthLimits,
    place: {
      depth: profiling ? null : depth,
      latitude: isMoored ? platform.latitude : null,
      longitude: isMoored ? platform.longitude : null,
    },
  };
}
