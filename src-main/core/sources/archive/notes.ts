import { listNames } from '#shared/text/text.ts';
import type { ArchiveFacts } from '#core/store/archive-store.ts';

export function unreadFlagNotes(facts: ArchiveFacts | null): string[] {
  const columns = facts?.unreadFlags ?? [];
  return columns.length > 0
    ? [
        `These flags of the archive are not applied, since they do not say what their numbers mean: ${listNames(columns)}.`,
      ]
    : [];
}
