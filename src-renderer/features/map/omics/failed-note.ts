import type { Omics } from '#shared/domain/map-data.ts';
import { plural } from '#shared/text/text.ts';

/** Null when nothing is left out. */
export function failedNote(failed: Omics['failed']): string | null {
  const total = failed.reduce((sum, { count }) => sum + count, 0);
  return total === 0 ? null : `Left out: ${plural(total, 'impossible result')}.`;
}
