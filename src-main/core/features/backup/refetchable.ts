import { clipRanges } from '#shared/time/ranges.ts';
import { ArchiveStore } from '#core/store/archive-store.ts';
import type { Database } from '#core/store/database.ts';
import { DUE } from '#core/store/held-ranges.ts';
import type { Omission } from './merge-history.ts';
import { rowsOf } from './rows.ts';

/**
 * The spans that the archive gave when it was last asked, and still lists. Any doubt keeps a span in the backup:
 * one that is due may have been withdrawn, and a platform that has left the portal may leave the archive too.
 */
export function refetchableIn(library: Database): Omission {
  const archives = new ArchiveStore(library);
  return ({ platform_key, archive_column }, held) => {
    const { first = null, last = null } = archives.find(platform_key) ?? {};
    const isListed =
      rowsOf(library, 'platforms WHERE is_listed AND platform_key = ?', platform_key).length > 0;
    if (!isListed || archive_column === null || first === null || last === null) return [];
    const confirmed = held.filter(
      (range) =>
        range.source === 'archive' && !range.isEmpty && range.checkedAt !== DUE && !range.isWithdrawn,
    );
    return clipRanges(confirmed, { start: first, end: last + 1 });
  };
}
