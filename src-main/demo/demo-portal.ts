import { createServer } from 'node:http';
import { listenOnLoopback } from '../net/loopback.ts';
import { FAULTS, type Fault } from './faults.ts';
import { answerPortal } from './portal-routes.ts';

export interface DemoOptions {
  clock: () => number;
  /** Sees every request, and may spoil its reply. */
  faultFor?: (url: URL) => Fault | undefined;
}

export interface DemoPortal {
  apiUrl: string;
  close: () => Promise<void>;
}

/** A simulated portal on loopback. */
export async function startDemoPortal({ clock, faultFor }: DemoOptions): Promise<DemoPortal> {
  const server = createServer((request, response) => {
    const url = new URL(`http://demo/${request.url?.slice(1) ?? ''}`);
    const { status, headers, body } = answerPortal(url, clock());
    const text = `${JSON.stringify(body)}\n`;
    const fault = faultFor?.(url);
    if (fault) FAULTS[fault](response, text);
    else response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(text);
  });
  const { origin, close } = await listenOnLoopback(server, 0);
  return { apiUrl: `${origin}/api`, close };
}
