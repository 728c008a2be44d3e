import type { PlatformKey } from '#shared/domain/platform-key.ts';
import type { Access } from '#core/base/http/retry.ts';
import type { SourceClient } from '#core/clients/source-client.ts';
import type { SourceContext } from '#core/sources/source.ts';
import { readTable, type Table } from './read-table.ts';

export const NDBC = 'ndbc';

export type NdbcContext = SourceContext & { client: SourceClient };

export function keyOf(stationId: string): PlatformKey {
  return `${NDBC}:${stationId}` as PlatformKey;
}

export function stationIdOf(platformKey: PlatformKey): string {
  return platformKey.slice(NDBC.length + 1);
}

/** Null for a file that the server does not have. */
export function fetchTable({ client }: NdbcContext, path: string, access?: Access): Promise<Table | null> {
  return client.get(path, { ...(access && { access }), accepts: [404] }, ({ status, bytes }) =>
    status === 404 ? null : readTable(bytes),
  );
}
