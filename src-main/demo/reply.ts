import type { IncomingHttpHeaders } from 'node:http';
import type { DemoPool } from './identity/demo-pool.ts';
import type { DemoPlatform } from './platform.ts';

export interface DemoContext {
  /** Where to keep what users make. With none, it lasts as long as the portal. */
  folder: string | undefined;
  pool: DemoPool;
}

/** Gives undefined for a request that is another service's. */
export type DemoService = (request: DemoRequest) => Reply | Promise<Reply> | undefined;

/** The time, and the platforms as they stand then. */
export interface World {
  now: number;
  fleet: readonly DemoPlatform[];
}

export interface DemoRequest extends World {
  method: string;
  url: URL;
  headers: IncomingHttpHeaders;
  /** Empty for a GET. */
  body: string;
}

export interface Reply {
  status: number;
  type: string;
  body: string | Uint8Array;
  headers?: Record<string, string>;
}

export function json(body: unknown, status = 200): Reply {
  return { status, type: 'application/json', body: `${JSON.stringify(body)}\n` };
}
