import { toFailure } from '#shared/domain/errors.ts';
import { NotJson, Unreachable } from '#core/base/http/exchange.ts';
import { HttpRefusal, TooBusy } from '#core/base/http/statuses.ts';
import type { Standing } from '#core/store/ice-store.ts';

/** Failures to make a connection, so that no byte of a request left. A reset or a silence is not one. */
const NEVER_CONNECTED = [
  // Node's. It gives EHOSTUNREACH, ENETUNREACH and ETIMEDOUT for an open connection too.
  /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UND_ERR_CONNECT_TIMEOUT|ERR_TLS_CERT_ALTNAME_INVALID)$/,
  /^(CERT_\w+|\w*SELF_SIGNED_CERT\w*|UNABLE_TO_(GET_ISSUER|VERIFY_LEAF)_\w+)$/,
  // Chromium's. ERR_NETWORK_CHANGED and ERR_INTERNET_DISCONNECTED can also end a request that is under way.
  /net::ERR_(CONNECTION_(REFUSED|TIMED_OUT)|NAME_(NOT_RESOLVED|RESOLUTION_FAILED)|CERT_\w+)\b/,
  /net::ERR_(PROXY|TUNNEL|SOCKS)_CONNECTION_FAILED\b/,
];

/** What became of a report whose request ended in this error. Whatever is not certain is unknown. */
export function fateOf(error: unknown): Standing {
  const { code, message: reason } = toFailure(error);
  if (error instanceof HttpRefusal && error.status >= 400) {
    const isAbsent = error.status === 404 || error.reason === 'Missing Authentication Token';
    return { state: 'refused', reason: isAbsent ? 'This portal does not take ice reports.' : reason };
  }
  // Only a 2xx reply is read as JSON. A web page may be the network's, and not the portal's.
  if (error instanceof NotJson && error.service === 'portal' && !error.isWebPage)
    return { state: 'sent', reason: null };
  const wasNotTaken =
    code === 'token-rejected' ||
    error instanceof TooBusy ||
    (error instanceof Unreachable && NEVER_CONNECTED.some((cause) => cause.test(error.networkCause)));
  return { state: wasNotTaken ? 'waiting' : 'unknown', reason };
}
