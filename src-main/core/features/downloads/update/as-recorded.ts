// What a folder's package knows of its values and this library may not: a colleague's exclusions, and where a
// sensor hung before the catalog's depth for it was changed. Neither is stored in the profile or the library.
import type { Exclusion } from '#shared/domain/exclusions.ts';
import { seriesNamed } from '#shared/domain/series-names.ts';
import { clipRanges, subtractRanges, type TimeRange } from '#shared/time/time.ts';
import type { Download } from '#core/export/recorded.ts';
import type { Placement } from '#core/store/placements.ts';
import type { DownloadContext } from '../context.ts';

type Stay = TimeRange & { depth: number };

/** `borrowed` are the recorded exclusions that the profile lacks. They apply beside its own. */
export function asRecorded(
  context: DownloadContext,
  { platforms }: Download,
): { context: DownloadContext; borrowed: Exclusion[] } {
  const own = context.storage.exclusions.list();
  const isOwn = ({ platformKey, parameters, start, end }: Exclusion): boolean =>
    own.some(
      (each) =>
        each.platformKey === platformKey &&
        each.start === start &&
        each.end === end &&
        (each.parameters === null || parameters?.every((name) => each.parameters?.includes(name))),
    );
  const borrowed = platforms.flatMap(({ exclusions }) => exclusions).filter((each) => !isOwn(each));

  const stays = new Map<number, Stay[]>();
  // Looked up when first needed, since the archive's own series join the catalog only as they are fetched.
  const staysOf = (seriesId: number): Stay[] => {
    for (const { platformKey, depths } of platforms) {
      if (stays.has(seriesId) || !context.catalog.has(platformKey)) continue;
      const all = context.catalog.series(platformKey);
      for (const series of all)
        stays.set(
          series.seriesId,
          depths.filter(({ parameter }) => seriesNamed(all, parameter) === series),
        );
    }
    return stays.get(seriesId) ?? [];
  };
  return {
    borrowed,
    context: {
      ...context,
      catalog: context.catalog.withExclusions([...own, ...borrowed]),
      amendPlacements: (seriesId, stored) => withStays(stored, staysOf(seriesId)),
    },
  };
}

function withStays(stored: Placement[], stays: readonly Stay[]): Placement[] {
  // The package has only the first and last time at each depth, which says too little of a sensor that came back.
  if (stays.some((stay) => clipRanges(stays, stay).length > 1)) return stored;
  if (stored.length === 0)
    return stays.map(({ start, end, depth }) => ({ start, end, depth, latitude: null, longitude: null }));
  const amended = stored.flatMap((placement) => {
    const others = stays.filter(({ depth }) => depth !== placement.depth);
    return [
      ...subtractRanges(placement, others).map(({ start, end }) => ({ ...placement, start, end })),
      ...others.flatMap((stay) =>
        clipRanges([stay], placement).map(({ start, end }) => ({
          ...placement,
          start,
          end,
          depth: stay.depth,
        })),
      ),
    ];
  });
  return amended.sort((a, b) => a.start - b.start);
}
