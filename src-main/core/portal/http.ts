import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { messageOf, SeicheError, type ErrorCode } from '#shared/errors.ts';
import { SECOND } from '#shared/time.ts';
import { backoffDelay, type BackoffPolicy } from '../system/backoff.ts';
import { errorCodeOf } from '../system/file-errors.ts';
import type { Log } from '../system/log.ts';
import { VERSION } from '../system/version.ts';

export type Fetch = (url: string, init: RequestInit) => Promise<Response>;

export interface HttpPolicy {
  concurrency: number;
  /** Longest silence, before the first byte or between two. A slow reply that keeps coming is fine. */
  idleTimeout: number;
  retries: number;
  backoff: BackoffPolicy;
  /** After decompression. */
  maxBytes: number;
}

export const API_POLICY: HttpPolicy = {
  concurrency: 4,
  idleTimeout: 30 * SECOND,
  retries: 2,
  backoff: { first: 0.5 * SECOND, longest: 10 * SECOND },
  maxBytes: 96 * 1024 * 1024,
};

export interface HttpOptions {
  /** Null when Seiche is told to stay offline. */
  fetch: Fetch | null;
  policy: HttpPolicy;
  log: Log;
  /** Abandons every request. */
  signal: AbortSignal;
}

export interface JsonReply {
  body: unknown;
  headers: Headers;
}

export type GetJson = (url: string) => Promise<JsonReply>;

const USER_AGENT = `Seiche/${VERSION} (independent desktop client)`;

/** A failure that may pass, and how long the server asked to be left alone. */
class PassingError extends SeicheError {
  readonly retryAfter: number;

  constructor(code: ErrorCode, message: string, retryAfter = 0) {
    super(code, message);
    this.retryAfter = retryAfter;
  }
}

/** Fetches JSON politely. Every way that can go wrong becomes a `SeicheError` that names the cause. */
export function createJsonGetter({ fetch, policy, log, signal }: HttpOptions): GetJson {
  const limit = pLimit(policy.concurrency);
  return async (url) => {
    if (!fetch) throw new SeicheError('offline', 'Seiche was started with --offline.');
    for (let failures = 1; ; failures++) {
      try {
        return await limit(() => request(url, fetch, policy, signal));
      } catch (error) {
        signal.throwIfAborted();
        log.warn(`GET ${url}: ${messageOf(error)}`);
        const isWorthRetrying = error instanceof PassingError && error.retryAfter <= policy.backoff.longest;
        if (!isWorthRetrying || failures > policy.retries) throw error;
        await sleep(Math.max(error.retryAfter, backoffDelay(failures, policy.backoff)), null, { signal });
      }
    }
  };
}

async function request(
  url: string,
  fetch: Fetch,
  policy: HttpPolicy,
  signal: AbortSignal,
): Promise<JsonReply> {
  signal.throwIfAborted();
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  const idleTimer = setTimeout(abort, policy.idleTimeout);
  signal.addEventListener('abort', abort);

  let response: Response | undefined;
  let text: string;
  try {
    const headers = { 'user-agent': USER_AGENT, accept: 'application/json' };
    response = await fetch(url, { headers, signal: controller.signal, cache: 'no-store' });
    text = await readText(response, policy.maxBytes, () => idleTimer.refresh());
  } catch (error) {
    if (error instanceof SeicheError) throw error;
    if (controller.signal.aborted) {
      const seconds = policy.idleTimeout / SECOND;
      throw new SeicheError('portal-timeout', `The portal did not answer for ${seconds} seconds.`);
    }
    if (response) throw cutShort();
    throw new PassingError('portal-unreachable', `The portal cannot be reached (${networkCauseOf(error)}).`);
  } finally {
    clearTimeout(idleTimer);
    signal.removeEventListener('abort', abort);
    abort();
  }
  if (!response.ok) throw statusError(response, text);
  return { body: parseBody(text), headers: response.headers };
}

async function readText(response: Response, maxBytes: number, onProgress: () => void): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const reader = response.body?.getReader();
  for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) {
    onProgress();
    size += part.value.length;
    if (size > maxBytes) {
      const megabytes = maxBytes / 1024 / 1024;
      throw new SeicheError('portal-bad-reply', `The portal's reply is over the limit of ${megabytes} MB.`);
    }
    chunks.push(part.value);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

function parseBody(text: string): unknown {
  let body: unknown;
  try {
    body = JSON.parse(text);
  } catch {
    if (/^\s*([[{]|$)/.test(text)) throw cutShort();
    const what = /^\s*</.test(text) ? 'a web page' : 'text';
    throw new SeicheError(
      'portal-bad-reply',
      `The portal sent ${what} instead of data. It may be down, or this network may need a sign-in.`,
    );
  }
  // The portal is known to report its own failures under HTTP 200.
  if (typeof body === 'object' && body !== null && 'code' in body && Number(body.code) >= 500) {
    throw new PassingError('portal-failed', `The portal had an error (code ${Number(body.code)}).`);
  }
  return body;
}

function statusError({ status, headers }: Response, text: string): SeicheError {
  const quoted = /"message"\s*:\s*"([^"\\\p{Cc}]{1,200})"/u.exec(text)?.[1];
  const detail = quoted ? `HTTP ${status}: ${quoted}` : `HTTP ${status}`;
  const retryAfter = (Number(headers.get('retry-after')) || 0) * SECOND;
  if (status === 429) return new PassingError('portal-failed', `The portal is busy (${detail}).`, retryAfter);
  if (status >= 500 || status === 408) {
    return new PassingError('portal-failed', `The portal had an error (${detail}).`, retryAfter);
  }
  return new SeicheError('portal-refused', `The portal refused the request (${detail}).`);
}

function cutShort(): SeicheError {
  return new PassingError('portal-bad-reply', "The portal's reply was cut short.");
}

/** Node hides the reason behind "fetch failed"; Chromium puts it in the message. */
function networkCauseOf(error: unknown): string {
  const cause = error instanceof Error ? (error.cause ?? error) : error;
  return errorCodeOf(cause) || messageOf(cause);
}
