import { createHash } from 'node:crypto';
import { z } from 'zod';
import { Refusal, type Post } from './provider-post.ts';
import type { Grant, Tokens } from './tokens.ts';

/** What ties the browser's answer to the request that this process made. */
export interface Authorization {
  redirectUri: string;
  state: string;
  verifier: string;
}

/** The last scope lets the user read and edit their own attributes. */
const SCOPE = 'openid email phone profile aws.cognito.signin.user.admin';

const text = z.string().optional().catch(undefined);
const replySchema = z
  .object({ id_token: text, access_token: text, refresh_token: text, error: text, error_description: text })
  .catch({});

/** The OAuth endpoints of a user pool's domain, for the authorization code flow with PKCE. */
export class HostedSignIn {
  readonly #domain: string;
  readonly #clientId: string;
  readonly #post: Post;

  constructor(domain: string, clientId: string, post: Post) {
    this.#domain = domain;
    this.#clientId = clientId;
    this.#post = post;
  }

  pageFor({ redirectUri, state, verifier }: Authorization): string {
    const query = new URLSearchParams({
      response_type: 'code',
      client_id: this.#clientId,
      identity_provider: 'Google',
      // On a shared computer, the browser may still be signed in as the last user.
      prompt: 'select_account',
      scope: SCOPE,
      redirect_uri: redirectUri,
      state,
      code_challenge_method: 'S256',
      code_challenge: createHash('sha256').update(verifier).digest('base64url'),
    });
    return `${this.#domain}/oauth2/authorize?${query.toString()}`;
  }

  redeem(code: string, { redirectUri, verifier }: Authorization): Promise<Grant> {
    const form = {
      grant_type: 'authorization_code',
      code,
      redirect_uri: redirectUri,
      code_verifier: verifier,
    };
    return this.#send('token', form);
  }

  refresh({ refresh }: Tokens): Promise<Grant> {
    return this.#send('token', { grant_type: 'refresh_token', refresh_token: refresh });
  }

  async revoke(token: string): Promise<void> {
    await this.#send('revoke', { token });
  }

  async #send(endpoint: string, form: Record<string, string>): Promise<Grant> {
    const { status, body } = await this.#post(
      `${this.#domain}/oauth2/${endpoint}`,
      { 'content-type': 'application/x-www-form-urlencoded' },
      new URLSearchParams({ ...form, client_id: this.#clientId }).toString(),
    );
    const { error = `HTTP ${status}`, ...reply } = replySchema.parse(body);
    if (status !== 200) {
      throw new Refusal(
        error,
        reply.error_description ?? `The sign-in service refused the request (${error}).`,
      );
    }
    return { id: reply.id_token, access: reply.access_token, refresh: reply.refresh_token };
  }
}
