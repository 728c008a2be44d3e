import { SeicheError } from '#shared/domain/errors.ts';
import { SECOND } from '#shared/time/time.ts';
import { exchange, parseJson, textOf, type Fetch, type Limits } from '#core/base/http/exchange.ts';
import { statusError } from '#core/base/http/statuses.ts';
import { MAX_REPLY_BYTES } from '#core/base/limits.ts';

export interface ProviderReply {
  status: number;
  body: unknown;
}

export type Post = (url: string, headers: Record<string, string>, body: string) => Promise<ProviderReply>;

/** A refusal by the identity provider, with its message. It is never a network failure or an outage. */
export class Refusal extends SeicheError {
  /** The provider's name for it, such as `NotAuthorizedException` or `invalid_grant`. */
  readonly kind: string;

  constructor(kind: string, message: string) {
    super(kind === 'UserNotConfirmedException' ? 'identity-unconfirmed' : 'identity-refused', message);
    this.kind = kind;
  }
}

const SERVICE = 'sign-in service';
const LIMITS: Limits = {
  firstByteTimeout: 20 * SECOND,
  idleTimeout: 20 * SECOND,
  maxBytes: MAX_REPLY_BYTES.brief,
};
const TOKEN_LIKE = /[\w.-]{32,}/g;

/** Requests to the identity provider carry secrets, so none is repeated or follows a redirect. */
export function createPost(fetch: Fetch | null, signal: AbortSignal): Post {
  return async (url, headers, body) => {
    const request = { method: 'POST', redirect: 'manual', headers, body } as const;
    const reply = await exchange(url, { fetch, service: SERVICE, limits: LIMITS, signal, request });
    const { status } = reply;
    if (status !== 200 && (status < 400 || status >= 500)) {
      // The reply's text is left out of the error, since it may quote a token.
      throw statusError(reply, SERVICE, '');
    }
    let text = textOf(reply).trim() || '{}';
    // A complaint may quote the token that it is about, and complaints are shown and logged.
    if (status !== 200) text = text.replace(TOKEN_LIKE, (word) => (body.includes(word) ? '[hidden]' : word));
    return { status, body: parseJson({ bytes: Buffer.from(text) }, SERVICE) };
  };
}
