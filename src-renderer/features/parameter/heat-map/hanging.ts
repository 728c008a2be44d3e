// Where each sensor of a string hung in each bin of a heat map.
import type { HeatMap } from '#shared/contract/calls/analysis.ts';
import type { Series } from '#shared/domain/model.ts';
import { knownDepth } from '#shared/domain/series-family.ts';

/** Each sensor's depth in every bin, or null if it has none. Through a gap it stays where it was last. */
export function depthsOver(
  { depths }: Pick<HeatMap, 'depths'>,
  family: readonly Series[],
): (Float64Array | null)[] {
  return family.map((series, index) => {
    const own = depths[index];
    let last = own?.find((depth) => !Number.isNaN(depth)) ?? knownDepth(series);
    if (!own || last === null) return null;
    return own.map((depth) => (Number.isNaN(depth) ? (last ?? NaN) : (last = depth)));
  });
}

/** Whether the sensors that report are at different depths, for most of the time. */
export function hangApart(rows: readonly Float64Array[], depths: readonly Float64Array[]): boolean {
  let balance = 0;
  rows[0]?.forEach((_, bin) => {
    const live = depths.filter((_, index) => !Number.isNaN(rows[index]?.[bin])).map((own) => own[bin]);
    if (live.length > 1) balance += new Set(live).size === live.length ? 1 : -1;
  });
  return balance >= 0;
}
