import type { Exclusion } from '#shared/domain/exclusions.ts';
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
    const { latest } = series;
    const isExcluded = latest && own.some(({ start, end }) => latest.time >= start && latest.time < end);
    return {
      ...series,
      exclusions: own,
      latest: isExcluded ? { ...latest, qartod: QARTOD.excluded } : latest,
    };
  });
}
