import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { messageOf, SeicheError } from '#shared/errors.ts';
import { SECOND } from '#shared/time.ts';
import {
  exchange,
  offlineError,
  parseJson,
  PassingError,
  retryAfterOf,
  textOf,
  type Fetch,
  type Limits,
  type Reply,
} from '../http/exchange.ts';
import { backoffDelay, type BackoffPolicy } from '../system/backoff.ts';
import type { Log } from '../system/log.ts';

export interface HttpPolicy extends Limits {
  concurrency: number;
  retries: number;
  backoff: BackoffPolicy;
}

export const API_POLICY: HttpPolicy = {
  concurrency: 4,
  firstByteTimeout: 30 * SECOND,
  idleTimeout: 30 * SECOND,
  retries: 2,
  backoff: { first: 0.5 * SECOND, longest: 10 * SECOND },
  maxBytes: 96 * 1024 * 1024,
};

export interface HttpOptions {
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

/** Fetches the API's JSON politely. Every way that can go wrong becomes a `SeicheError` that names the cause. */
export function createJsonGetter({ fetch, policy, log, signal }: HttpOptions): GetJson {
  const limit = pLimit(policy.concurrency);
  return async (url) => {
    if (!fetch) throw offlineError();
    for (let failures = 1; ; failures++) {
      try {
        return toJson(await limit(() => exchange(url, { fetch, service: 'portal', limits: policy, signal })));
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

function toJson(reply: Reply): JsonReply {
  if (reply.status !== 200) throw statusError(reply);
  const body = parseJson(reply, 'portal');
  // The portal is known to report its own failures under HTTP 200.
  if (typeof body === 'object' && body !== null && 'code' in body && Number(body.code) >= 500) {
    throw new PassingError('portal-failed', `The portal had an error (code ${Number(body.code)}).`);
  }
  return { body, headers: reply.headers };
}

function statusError(reply: Reply): SeicheError {
  const { status } = reply;
  const quoted = /"message"\s*:\s*"([^"\\\p{Cc}]{1,200})"/u.exec(textOf(reply))?.[1];
  const detail = quoted ? `HTTP ${status}: ${quoted}` : `HTTP ${status}`;
  if (status === 429)
    return new PassingError('portal-failed', `The portal is busy (${detail}).`, retryAfterOf(reply));
  if (status >= 500 || status === 408) {
    return new PassingError('portal-failed', `The portal had an error (${detail}).`, retryAfterOf(reply));
  }
  return new SeicheError('portal-refused', `The portal refused the request (${detail}).`);
}
