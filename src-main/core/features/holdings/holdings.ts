import type { Holding } from '#shared/domain/downloads.ts';
import { unionOfRanges } from '#shared/time/ranges.ts';
import type { Core } from '#core/app/core.ts';
import { apiWindowStart } from '#core/clients/portal/portal-client.ts';
import type { FilledRange } from '#core/store/holdings-store.ts';

/** Every platform that the library holds observations of, or is to keep up to date. Largest first. */
export function listHoldings(core: Core): Holding[] {
  const { catalog, storage } = core;
  const sizes = new Map(storage.holdings.sizes().map((size) => [size.platformKey, size]));
  const filled = Map.groupBy(storage.holdings.filledRanges(), ({ platformKey }) => platformKey);
  const missing = storage.holdings.missingFromArchive(apiWindowStart(core.clock()));
  const kept = storage.profile.keptPlatforms();

  return catalog
    .platforms()
    .filter(({ platformKey }) => sizes.has(platformKey) || kept.includes(platformKey))
    .map(({ platformKey, id, name }) => {
      const ranges = filled.get(platformKey) ?? [];
      return {
        platformKey,
        id,
        name,
        values: sizes.get(platformKey)?.values ?? 0,
        bytes: sizes.get(platformKey)?.bytes ?? 0,
        spans: (['api', 'archive'] as const).flatMap((source) =>
          unionOfRanges(ranges.filter((range) => range.source === source)).map((span) => ({
            ...span,
            source,
          })),
        ),
        isKept: kept.includes(platformKey),
        isIrreplaceable: missing.has(platformKey) || !ranges.every((range) => isInArchive(core, range)),
      };
    })
    .sort((a, b) => b.bytes - a.bytes);
}

/** Days that the API still has are taken to be on their way into an archive that carries the series. */
function isInArchive({ archive, storage, clock }: Core, range: FilledRange): boolean {
  if (!archive || range.archiveColumn === null) return false;
  const coverage = storage.archives.find(range.platformKey);
  if (!coverage) return false;
  if (range.source === 'archive' || range.start >= apiWindowStart(clock())) return true;
  return (
    range.start >= (coverage.first ?? Infinity) &&
    Math.min(range.end, apiWindowStart(clock())) <= (coverage.last ?? -Infinity)
  );
}
