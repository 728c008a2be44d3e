import { messageOf, SeicheError } from '#shared/domain/errors.ts';
import { SECOND } from '#shared/time/time.ts';
import { exchange, type Fetch, type Limits, type Service } from '#core/base/http/exchange.ts';
import { statusError } from '#core/base/http/statuses.ts';
import { MAX_REPLY_BYTES } from '#core/base/limits.ts';

export interface Network {
  fetch: Fetch | null;
  signal: AbortSignal;
}

/** Null for a file that is not there. */
export type Download = <T>(url: string, decode: (bytes: Buffer) => T | Promise<T>) => Promise<T | null>;

const LIMITS: Limits = {
  firstByteTimeout: 20 * SECOND,
  idleTimeout: 20 * SECOND,
  maxBytes: MAX_REPLY_BYTES.forecast,
};
// GeoMet's usage policy forbids the no-cache headers that any other mode would send.
const REQUEST = { cache: 'default', headers: { accept: '*/*' } } as const;

export function createDownload(network: Network, service: Service, absentStatuses: number[]): Download {
  return async (url, decode) => {
    const reply = await exchange(url, { ...network, service, limits: LIMITS, request: REQUEST });
    const { status, bytes } = reply;
    if (absentStatuses.includes(status)) return null;
    if (status !== 200) throw statusError(reply, service, '');
    try {
      return await decode(bytes);
    } catch (error) {
      if (error instanceof SeicheError) throw error;
      throw new SeicheError('bad-reply', `The ${service} sent a reply that cannot be read.`, {
        cause: messageOf(error),
      });
    }
  };
}
