import type { IncomingHttpHeaders } from 'node:http';

export interface DemoRequest {
  method: string;
  url: URL;
  headers: IncomingHttpHeaders;
  now: number;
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
