import type { Exclusion } from '#shared/domain/exclusions.ts';
import type { Reading } from '#shared/domain/model.ts';
import { QARTOD } from '#shared/domain/qartod.ts';
import { seriesNamed } from '#shared/domain/series-names.ts';
import type { StoredSeries } from './describe-series.ts';

/** Gives each of a platform's series its own exclusions, and flags a latest reading that lies in one. */
export function applyExclusions(all: StoredSeries[], exclusions: readonly Exclusion[]): StoredSeries[] {
  if (exclusions.length === 0) return all;
  const covered = exclusions.map(
    ({ parameters }) => parameters?.map((name) => seriesNamed(all, name)) ?? all,
  );
  return all.map((series) => {
    const own = exclusions.filter((_, index) => covered[index]?.includes(series));
    return { ...series, exclusions: own, latest: flagIfExcluded(series.latest, own) };
  });
}

/** For a reading that does not come from the library's series. */
export function flagIfExcluded(reading: Reading | null, exclusions: readonly Exclusion[]): Reading | null {
  const isExcluded =
    reading && exclusions.some(({ start, end }) => reading.time >= start && reading.time < end);
  return isExcluded ? { ...reading, qartod: QARTOD.excluded } : reading;
}
