import type { IncomingHttpHeaders } from 'node:http';
import type { DemoPlatform } from './platform.ts';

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
