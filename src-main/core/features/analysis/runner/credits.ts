import type { Citation } from '#shared/domain/citations.ts';
import { citeSeries, creditLine } from '#core/export/citations.ts';
import { provenanceOf } from '#core/export/provenance.ts';
import type { Library } from '#core/library/library.ts';
import type { Read } from './read-values.ts';
import type { Run } from './run.ts';

export function citationsOf(library: Library, { reads, ranges }: Run): Citation[] {
  return citeSeries(
    library,
    reads.map(({ series }) => series),
    ranges,
  );
}

export function creditsOf(library: Library, { reads }: Run): string[] {
  return creditLine(
    library,
    reads.map(({ series }) => series.platformKey),
  );
}

export function serversOf(library: Library, reads: readonly Read[]): string[] {
  const addresses = reads.flatMap(({ series }) => {
    const { servers } = provenanceOf(library, library.catalog.platform(series.platformKey), '', 0);
    return Object.values(servers ?? {}).flatMap((address) => address ?? []);
  });
  return [...new Set(addresses)];
}
