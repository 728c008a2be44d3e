import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf, SeicheError } from '#shared/domain/errors.ts';
import { backoffDelay, type BackoffPolicy } from '../backoff.ts';
import { numberOf } from '../json.ts';
import type { Log } from '../log.ts';
import { parseJson, PassingError, retryAfterOf, textOf, type Reply, type Service } from './exchange.ts';

export interface RetryOptions {
  policy: { retries: number; backoff: BackoffPolicy };
  log: Log;
  signal: AbortSignal;
}

/** The API's "no", with what a caller needs to tell one from another. */
export class PortalRefusal extends SeicheError {
  readonly status: number;
  /** The portal's own words, if it gave any. */
  readonly reason: string | undefined;

  constructor(reply: Reply, service: Service = 'portal') {
    super('portal-refused', `The ${service} refused the request (${detailOf(reply)}).`);
    this.status = reply.status;
    this.reason = messageIn(reply);
  }
}

export class TooBusy extends PassingError {}

/** Logs each failure under `name`, and tries again after those that may pass. */
export async function withRetries<T>(
  name: string,
  { policy, log, signal }: RetryOptions,
  attempt: () => Promise<T>,
): Promise<T> {
  for (let failures = 1; ; failures++) {
    try {
      return await attempt();
    } catch (error) {
      signal.throwIfAborted();
      log.warn(`${name}: ${messageOf(error)}`);
      const isWorthRetrying = error instanceof PassingError && error.retryAfter <= policy.backoff.longest;
      if (!isWorthRetrying || failures > policy.retries) throw error;
      await sleep(Math.max(error.retryAfter, backoffDelay(failures, policy.backoff)), null, { signal });
    }
  }
}

export function jsonIn(reply: Reply, service: Service = 'portal'): unknown {
  const body = parseJson(reply, service);
  // The portal is known to report its own failures under HTTP 200.
  const code = typeof body === 'object' && body !== null && 'code' in body ? numberOf(body.code) : NaN;
  if (code >= 500) throw new PassingError('portal-failed', `The ${service} had an error (code ${code}).`);
  return body;
}

export function statusError(reply: Reply, service: Service = 'portal'): SeicheError {
  const { status } = reply;
  if (status < 500 && status !== 408 && status !== 429) return new PortalRefusal(reply, service);
  const [Kind, trouble] = status === 429 ? [TooBusy, 'is busy'] : [PassingError, 'had an error'];
  return new Kind('portal-failed', `The ${service} ${trouble} (${detailOf(reply)}).`, retryAfterOf(reply));
}

function messageIn(reply: Reply): string | undefined {
  return /"message"\s*:\s*"([^"\\\p{Cc}]{1,200})"/u.exec(textOf(reply))?.[1];
}

function detailOf(reply: Reply): string {
  const message = messageIn(reply);
  return message ? `HTTP ${reply.status}: ${message}` : `HTTP ${reply.status}`;
}
