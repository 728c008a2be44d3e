import { createServer } from 'node:http';
import { listenOnLoopback } from '../net/loopback.ts';
import { answerArchive } from './archive/routes.ts';
import { FAULTS, type Fault } from './faults.ts';
import { answerPortal } from './portal-routes.ts';

export interface DemoOptions {
  clock: () => number;
  /** Sees every request, and may spoil its reply. */
  faultFor?: (url: URL) => Fault | undefined;
}

export interface DemoPortal {
  apiUrl: string;
  erddapUrl: string;
  close: () => Promise<void>;
}

/** A simulated portal and its archive, on loopback. */
export async function startDemoPortal({ clock, faultFor }: DemoOptions): Promise<DemoPortal> {
  const server = createServer((request, response) => {
    const url = new URL(`http://demo/${request.url?.slice(1) ?? ''}`);
    const answer = url.pathname.startsWith('/erddap/') ? answerArchive : answerPortal;
    const { status, type, headers, text } = answer(url, clock());
    const fault = faultFor?.(url);
    if (fault) FAULTS[fault](response, text);
    else response.writeHead(status, { 'content-type': type, ...headers }).end(text);
  });
  const { origin, close } = await listenOnLoopback(server, 0);
  return { apiUrl: `${origin}/api`, erddapUrl: `${origin}/erddap`, close };
}
