import type { Holding } from '#shared/downloads.ts';
import { ALL_TIME, intersectRanges, unionOfRanges, type TimeRange } from '#shared/ranges.ts';
import type { StoredSeries } from '../catalog/describe-series.ts';
import type { Core } from '../core.ts';
import { apiWindowStart } from '../portal/portal-client.ts';
import type { HeldRange } from '../store/held-ranges.ts';

/** Every platform that the library holds observations of, or is to keep up to date. Largest first. */
export function listHoldings(core: Core): Holding[] {
  const { catalog, storage } = core;
  const sizes = new Map(storage.holdings.sizes().map((size) => [size.datasetId, size]));
  const kept = storage.profile.keptPlatforms();

  return catalog
    .platforms()
    .filter(({ datasetId }) => sizes.has(datasetId) || kept.includes(datasetId))
    .map(({ datasetId, id, name }) => {
      const filled = catalog
        .series(datasetId)
        .map((series) => ({ series, ranges: filledRanges(core, series) }));
      const all = filled.flatMap(({ ranges }) => ranges);
      return {
        datasetId,
        id,
        name,
        values: sizes.get(datasetId)?.values ?? 0,
        bytes: sizes.get(datasetId)?.bytes ?? 0,
        spans: (['api', 'archive'] as const).flatMap((source) =>
          unionOfRanges(all.filter((range) => range.source === source)).map((span) => ({ ...span, source })),
        ),
        isKept: kept.includes(datasetId),
        isIrreplaceable: filled.some(({ series, ranges }) =>
          ranges.some((range) => !isInArchive(core, datasetId, series, range)),
        ),
      };
    })
    .sort((a, b) => b.bytes - a.bytes);
}

/** Held ranges that have points, trimmed to the series' first and last. */
function filledRanges({ storage: { observations } }: Core, { seriesId }: StoredSeries): HeldRange[] {
  const extent = observations.extent(seriesId);
  if (!extent) return [];
  const record: TimeRange = { start: extent.first, end: extent.last + 1 };
  return observations.heldRanges(seriesId, ALL_TIME).flatMap((held) => {
    const range = held.isEmpty ? null : intersectRanges(held, record);
    return range ? [{ ...held, ...range }] : [];
  });
}

/** Days that the API still has are taken to be on their way into an archive that carries the series. */
function isInArchive(
  { archive, storage, clock }: Core,
  datasetId: number,
  series: StoredSeries,
  range: HeldRange,
): boolean {
  const coverage = storage.archives.find(datasetId);
  if (!archive || !coverage || series.archiveColumn === null) return false;
  if (range.source === 'archive' || range.start >= apiWindowStart(clock())) return true;
  return (
    range.start >= (coverage.first ?? Infinity) &&
    Math.min(range.end, apiWindowStart(clock())) <= (coverage.last ?? -Infinity)
  );
}
