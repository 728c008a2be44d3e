import type { Series } from '#shared/model.ts';
import { formatDepth } from '#shared/units/format.ts';
import type { UnitSystem } from '#shared/units/systems.ts';

export interface DepthGroup<S> {
  title: string;
  series: S[];
}

const [PROFILE, UNKNOWN] = [1e6, 2e6];

/** A sensor with no depth is at the surface, unless it is one channel of several, which must lie somewhere below. */
function levelOf({ depth, channel, profiling }: Series): number {
  if (profiling) return PROFILE;
  return depth === null && channel !== null ? UNKNOWN : Math.max(0, depth ?? 0);
}

/** From the top down, keeping the order within each depth. */
export function groupByDepth<S extends Series>(series: readonly S[], units: UnitSystem): DepthGroup<S>[] {
  const titles: Record<number, string> = {
    0: 'Surface and air',
    [PROFILE]: 'Profile',
    [UNKNOWN]: 'Depth not given',
  };
  return [...Map.groupBy(series, levelOf)]
    .sort(([a], [b]) => a - b)
    .map(([level, members]) => ({ title: titles[level] ?? formatDepth(level, units), series: members }));
}
