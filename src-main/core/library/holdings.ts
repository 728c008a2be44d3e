import type { Holding } from '#shared/downloads.ts';
import { unionOfRanges } from '#shared/ranges.ts';
import type { Core } from '../core.ts';
import { apiWindowStart } from '../portal/portal-client.ts';
import type { FilledRange } from '../store/holdings-store.ts';

/** Every platform that the library holds observations of, or is to keep up to date. Largest first. */
export function listHoldings(core: Core): Holding[] {
  const { catalog, storage } = core;
  const sizes = new Map(storage.holdings.sizes().map((size) => [size.datasetId, size]));
  const filled = Map.groupBy(storage.holdings.filledRanges(), ({ datasetId }) => datasetId);
  const missing = storage.holdings.missingFromArchive(apiWindowStart(core.clock()));
  const kept = storage.profile.keptPlatforms();

  return catalog
    .platforms()
    .filter(({ datasetId }) => sizes.has(datasetId) || kept.includes(datasetId))
    .map(({ datasetId, id, name }) => {
      const ranges = filled.get(datasetId) ?? [];
      return {
        datasetId,
        id,
        name,
        values: sizes.get(datasetId)?.values ?? 0,
        bytes: sizes.get(datasetId)?.bytes ?? 0,
        spans: (['api', 'archive'] as const).flatMap((source) =>
          unionOfRanges(ranges.filter((range) => range.source === source)).map((span) => ({
            ...span,
            source,
          })),
        ),
        isKept: kept.includes(datasetId),
        isIrreplaceable: missing.has(datasetId) || !ranges.every((range) => isInArchive(core, range)),
      };
    })
    .sort((a, b) => b.bytes - a.bytes);
}

/** Days that the API still has are taken to be on their way into an archive that carries the series. */
function isInArchive({ archive, storage, clock }: Core, range: FilledRange): boolean {
  if (!archive || range.archiveColumn === null) return false;
  const coverage = storage.archives.find(range.datasetId);
  if (!coverage) return false;
  if (range.source === 'archive' || range.start >= apiWindowStart(clock())) return true;
  return (
    range.start >= (coverage.first ?? Infinity) &&
    Math.min(range.end, apiWindowStart(clock())) <= (coverage.last ?? -Infinity)
  );
}
