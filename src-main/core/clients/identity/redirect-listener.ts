import type { ServerResponse } from 'node:http';
import { messageOf, SeicheError } from '#shared/domain/errors.ts';
import { abortable } from '#core/base/abortable.ts';
import { errorCodeOf } from '#core/base/file-errors.ts';
import { listenOnLoopback } from '#main/net/loopback.ts';
import { Refusal } from './provider-post.ts';

export interface Redirect {
  uri: string;
  /** Settles once the port is free again. */
  code: Promise<string>;
}

const PATH = '/callback';
const MAX_REASON_LENGTH = 300;

/** Waits on loopback for the browser to come back, once, with this `state`. Anything else is turned away. */
export async function listenForRedirect(port: number, state: string, signal: AbortSignal): Promise<Redirect> {
  const { promise, resolve } = Promise.withResolvers<URLSearchParams>();
  // Loaded here, so that it does not slow the start of every command.
  const { createServer } = await import('node:http');
  const server = createServer((request, response) => {
    const url = URL.parse(`http://127.0.0.1${request.url ?? ''}`);
    if (url?.pathname !== PATH || url.searchParams.get('state') !== state) {
      showPage(response, 400, 'This sign-in link is out of date', 'Go back to Seiche and start again.');
      return;
    }
    response.once('close', () => resolve(url.searchParams));
    if (url.searchParams.get('code')) {
      showPage(response, 200, 'Seiche is signing you in', 'You can close this tab and go back to Seiche.');
    } else {
      showPage(response, 200, 'You were not signed in', 'Close this tab and go back to Seiche to try again.');
    }
  });
  const { origin, close } = await listenOnLoopback(server, port).catch((error: unknown) => {
    const cause = errorCodeOf(error) === 'EADDRINUSE' ? 'another program is using it' : messageOf(error);
    throw new SeicheError('identity-unsupported', `Signing in with Google needs port ${port}, but ${cause}.`);
  });
  return { uri: origin + PATH, code: abortable(promise, signal).finally(close).then(codeIn) };
}

function codeIn(query: URLSearchParams): string {
  const code = query.get('code');
  if (code) return code;
  const error = query.get('error') ?? 'no code';
  const reason = query.get('error_description') ?? `Google did not sign you in (${error}).`;
  throw new Refusal(error, reason.slice(0, MAX_REASON_LENGTH));
}

/** Only for Seiche's own words: nothing is escaped. */
function showPage(response: ServerResponse, status: number, title: string, advice: string): void {
  response.writeHead(status, {
    'content-type': 'text/html; charset=utf-8',
    'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'",
    'cache-control': 'no-store',
  }).end(`<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark">
<title>${title}</title>
<body style="font: 1rem/1.5 system-ui, sans-serif; text-align: center; margin: 30vh 1.5rem 0">
<h1 style="font-size: 1.5rem">${title}</h1>
<p>${advice}</p>`);
}
