import pLimit, { type LimitFunction } from 'p-limit';
import { SECOND } from '#shared/time/time.ts';
import { jsonIn, statusError, withRetries } from './api-replies.ts';
import { exchange, offlineError, type Fetch, type Limits } from './exchange.ts';
import type { BackoffPolicy } from '../backoff.ts';
import { MAX_REPLY_BYTES } from '../limits.ts';
import type { Log } from '../log.ts';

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
  maxBytes: MAX_REPLY_BYTES.api,
};

export interface HttpOptions {
  fetch: Fetch | null;
  policy: HttpPolicy;
  log: Log;
  /** Abandons every request. */
  signal: AbortSignal;
  /** Shared by all who call one API. */
  limit?: LimitFunction;
}

export interface JsonReply {
  body: unknown;
  headers: Headers;
}

export type GetJson = (url: string) => Promise<JsonReply>;

/** Fetches the API's JSON politely. Every way that can go wrong becomes a `SeicheError` that names the cause. */
export function createJsonGetter({
  fetch,
  policy,
  log,
  signal,
  limit = pLimit(policy.concurrency),
}: HttpOptions): GetJson {
  return async (url) => {
    if (!fetch) throw offlineError();
    return withRetries(`GET ${url}`, { policy, log, signal }, async () => {
      const reply = await limit(() => exchange(url, { fetch, service: 'portal', limits: policy, signal }));
      if (reply.status !== 200) throw statusError(reply);
      return { body: jsonIn(reply), headers: reply.headers };
    });
  };
}
