import { formatDepth } from '#shared/domain/format-reading.ts';
import type { Series } from '#shared/domain/model.ts';
import { isPinned } from '#shared/domain/series-names.ts';
import type { UnitSystem } from '#shared/units/systems.ts';
import { PINNED_TITLE } from '#renderer/ui/platform/series-lists.ts';

export interface DepthGroup<S> {
  title: string;
  series: S[];
}

const [PINNED, PROFILE, UNKNOWN] = [-1, 1e6, 2e6];

/** A sensor with no depth is at the surface, unless it is one channel of several, which must lie somewhere below. */
function levelOf({ depth, channel, profiling }: Series): number {
  if (profiling) return PROFILE;
  return depth === null && channel !== null ? UNKNOWN : Math.max(0, depth ?? 0);
}

/** The pinned, then the rest from the top down, keeping the order within each depth. */
export function groupByDepth<S extends Series>(
  series: readonly S[],
  units: UnitSystem,
  pinned: readonly string[] = [],
): DepthGroup<S>[] {
  const titles: Record<number, string> = {
    [PINNED]: PINNED_TITLE,
    0: 'Surface and air',
    [PROFILE]: 'Profile',
    [UNKNOWN]: 'Depth not given',
  };
  return [...Map.groupBy(series, (each) => (isPinned(each, pinned) ? PINNED : levelOf(each)))]
    .sort(([a], [b]) => a - b)
    .map(([level, members]) => ({ title: titles[level] ?? formatDepth(level, units), series: members }));
}
