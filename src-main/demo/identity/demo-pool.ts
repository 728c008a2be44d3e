import { createHmac, randomUUID } from 'node:crypto';
import { SECOND } from '#shared/time/time.ts';
import type { StateFile } from '../state-file.ts';
import { openPoolFile, type Account, type PoolState } from './pool-file.ts';
import type { Challenge } from './srp.ts';

export const CLIENT_ID = 'seichedemo';
export const TOKEN_SECONDS = 3600;
const REFRESH_SECONDS = 30 * 24 * 3600;

type TokenUse = 'id' | 'access' | 'refresh';

interface Claims {
  sub: string;
  token_use: TokenUse;
  origin_jti: string;
  exp: number;
}

/** The user that a token belongs to, and the sign-in that it came from. */
export interface Holder {
  account: Account;
  grant: string;
}

export class DemoPool {
  /** Sign-ins that are half done, by secret block and by authorization code. */
  readonly challenges = new Map<string, Challenge & { account: Account }>();
  readonly authorizations = new Map<string, URLSearchParams>();
  readonly #file: StateFile<PoolState>;

  constructor(folder?: string) {
    this.#file = openPoolFile(folder);
  }

  get accounts(): Account[] {
    return this.#file.state.accounts;
  }

  /** For the demo's API: the attributes of the user behind an Authorization header, or null for a 401. */
  userFor(authorization: string | undefined, now: number): Account['attributes'] | null {
    const token = authorization?.replace(/^Bearer /i, '') ?? '';
    return (
      (this.holderOf(token, 'id', now) ?? this.holderOf(token, 'access', now))?.account.attributes ?? null
    );
  }

  find(name: string): Account | undefined {
    const isNamed = ({ username, attributes }: Account): boolean =>
      [username, attributes.email, attributes.preferred_username].some(
        (alias) => alias?.toLowerCase() === name.toLowerCase(),
      );
    return this.accounts.find(isNamed);
  }

  signIn(account: Account, now: number): Record<TokenUse, string> {
    const holder = { account, grant: randomUUID() };
    account.grants.push(holder.grant);
    return { ...this.renew(holder, now), refresh: this.#mint(holder, 'refresh', now) };
  }

  renew(holder: Holder, now: number): Record<'id' | 'access', string> {
    return { id: this.#mint(holder, 'id', now), access: this.#mint(holder, 'access', now) };
  }

  revoke(refreshToken: string, now: number): void {
    const holder = this.holderOf(refreshToken, 'refresh', now);
    if (holder) holder.account.grants = holder.account.grants.filter((grant) => grant !== holder.grant);
  }

  /** Null for a token that is forged, expired, revoked or meant for something else. */
  holderOf(token: string, use: TokenUse, now: number): Holder | null {
    const [header = '', payload = '', signature] = token.split('.');
    if (signature !== this.#sign(`${header}.${payload}`)) return null;
    const claims = JSON.parse(Buffer.from(payload, 'base64url').toString()) as Claims;
    const account = this.accounts.find(({ grants }) => grants.includes(claims.origin_jti));
    const isGood = account && claims.token_use === use && now < claims.exp * SECOND;
    return isGood ? { account, grant: claims.origin_jti } : null;
  }

  save(): void {
    this.#file.save();
  }

  #mint({ account, grant }: Holder, use: TokenUse, now: number): string {
    const iat = Math.floor(now / SECOND);
    const exp = iat + (use === 'refresh' ? REFRESH_SECONDS : TOKEN_SECONDS);
    const claims: Claims = { sub: account.attributes.sub, token_use: use, origin_jti: grant, exp };
    const profile = use === 'id' && {
      ...account.attributes,
      'cognito:username': account.username,
      aud: CLIENT_ID,
    };
    const signed = [{ alg: 'HS256' }, { ...profile, ...claims, iat, jti: randomUUID() }]
      .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
      .join('.');
    return `${signed}.${this.#sign(signed)}`;
  }

  #sign(text: string): string {
    return createHmac('sha256', this.#file.state.signingKey).update(text).digest('base64url');
  }
}
