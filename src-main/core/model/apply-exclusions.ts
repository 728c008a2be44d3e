import { takesDepth, type Exclusion, type SeriesExclusion } from '#shared/domain/exclusions.ts';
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
    const own = exclusions.flatMap((exclusion, index): SeriesExclusion[] => {
      const named = covered[index] ?? [];
      if (named.includes(series)) return [{ ...exclusion, levels: null }];
      const levels = named.flatMap((each) => (each?.profileName === series.name ? (each.depth ?? []) : []));
      return levels.length > 0 ? [{ ...exclusion, levels }] : [];
    });
    return { ...series, exclusions: own, latest: flagIfExcluded(series.latest, own) };
  });
}

/** For a reading that does not come from the library's series. */
export function flagIfExcluded(
  reading: Reading | null,
  exclusions: readonly SeriesExclusion[],
): Reading | null {
  const isExcluded =
    reading &&
    exclusions.some(
      (each) =>
        reading.time >= each.start && reading.time < each.end && takesDepth(each, reading.depth ?? NaN),
    );
  return isExcluded ? { ...reading, qartod: QARTOD.excluded } : reading;
}
