import { MINUTE } from '../time/time.ts';
import type { SyncStatus } from './model.ts';

/** A few syncs in a row have been missed. */
export const LATE_AFTER = 20 * MINUTE;

/** Null until the source's first readings, and for one that needs no sync. */
export function syncedAtOf({ sources }: SyncStatus, sourceId: string): number | null {
  return sources.find(({ id }) => id === sourceId)?.syncedAt ?? null;
}

/** When any source was last heard from. */
export function newestSync({ sources }: SyncStatus): number | null {
  const times = sources.flatMap(({ syncedAt }) => syncedAt ?? []);
  return times.length > 0 ? Math.max(...times) : null;
}

export function failingSources({ failures }: SyncStatus): string[] {
  return [...new Set(failures.map(({ source }) => source))];
}

/** No source can be reached. One alone says nothing of this computer's network. */
export function isCutOff({ sources, failures }: SyncStatus): boolean {
  const unreachable = failures.filter(({ code }) => code === 'unreachable');
  return sources.length > 0 && sources.every(({ id }) => unreachable.some(({ source }) => source === id));
}

/** Whether a source is being asked that did not fail last time, so that there is something to wait for. */
export function isAnswerExpected(status: SyncStatus): boolean {
  const failing = failingSources(status);
  return failing.length === 0
    ? status.isSyncing
    : status.sources.some(({ id, isSyncing }) => isSyncing && !failing.includes(id));
}
