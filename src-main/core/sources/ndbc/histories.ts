// What the library remembers of each station's archive, so that NDBC is asked about it once a day at most.
import { DAY, isFresh } from '#shared/time/time.ts';
import { textOf } from '#core/base/http/exchange.ts';
import type { Access } from '#core/base/http/retry.ts';
import type { LastingRecord } from '#core/sources/source.ts';
import { readHistory, type ArchiveFile } from './archive-files.ts';
import type { NdbcContext } from './context.ts';

export interface History {
  /** Null where the station has no history page. */
  files: ArchiveFile[] | null;
  /** The paths that have since been asked for in vain. */
  absent: string[];
  checkedAt: number;
}

const subjectOf = (id: string): string => `ndbc history ${id}`;

export function keptHistory({ storage }: NdbcContext, id: string): History | null {
  return (storage.catalogReader.keptReply(subjectOf(id))?.content ?? null) as History | null;
}

function keep({ storage }: NdbcContext, id: string, history: History): History {
  storage.catalogWriter.keepReply(subjectOf(id), history, history.checkedAt);
  return history;
}

export async function historyOf(
  context: NdbcContext,
  id: string,
  access: Access,
  maxAge = DAY,
): Promise<History> {
  const { client, clock } = context;
  const kept = keptHistory(context, id);
  if (kept && isFresh(kept.checkedAt, maxAge, clock())) return kept;
  const request = { access, isPage: true, accepts: [404] };
  const files = await client.get(`/station_history.php?station=${id}`, request, (reply) =>
    reply.status === 404 ? null : readHistory(textOf(reply), id, clock()),
  );
  return keep(context, id, { files, absent: [], checkedAt: clock() });
}

export function noteAbsence(context: NdbcContext, id: string, path: string): void {
  const kept = keptHistory(context, id);
  if (kept) keep(context, id, { ...kept, absent: [...kept.absent, path] });
}

/** It is exact only to the file, so to the year or month. Null for a station that is known to have none. */
export function recordIn({ files, checkedAt }: History): LastingRecord | null {
  if (files === null) return { first: null, last: null, checkedAt };
  const [first, last] = [files[0], files.at(-1)];
  return first && last ? { first: first.start, last: last.end - 1, checkedAt } : null;
}
