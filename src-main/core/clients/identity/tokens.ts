import { z } from 'zod';
import { SeicheError } from '#shared/domain/errors.ts';
import { IF_TYPED } from '#shared/text/length-check.ts';
import { DAY, HOUR, MINUTE, SECOND } from '#shared/time/time.ts';
import { numberOf, readJson } from '#core/base/json.ts';

export const tokensSchema = z.object({
  id: z.string().min(1, IF_TYPED),
  access: z.string().min(1, IF_TYPED),
  refresh: z.string().min(1, IF_TYPED),
  /** Set by a pool that remembers devices. Its refresh token works only together with this key. */
  deviceKey: z.string().optional(),
  renewAt: z.number(),
});
export type Tokens = z.output<typeof tokensSchema>;

/** The tokens as the provider sent them. A refresh usually brings no new refresh token. */
export type Grant = Record<'id' | 'access' | 'refresh', string | undefined> & Pick<Tokens, 'deviceKey'>;

const RENEWAL_MARGIN = MINUTE;
/** Cognito issues no token that lasts longer than this. */
const LONGEST_LIFETIME = DAY;

export function tokensOf(grant: Grant, now: number): Tokens {
  // Counted from now, so that a computer whose clock is wrong still renews on time.
  const lifetime = Math.min(lifetimeOf(grant.id), lifetimeOf(grant.access));
  const renewAt = now + Math.max(lifetime - RENEWAL_MARGIN, lifetime / 2);
  const { data } = tokensSchema.safeParse({ ...grant, renewAt });
  if (!data) throw new SeicheError('bad-reply', 'The sign-in service sent an incomplete reply.');
  return data;
}

/** Unverified: the token came straight from the provider, and whoever accepts it checks the signature. */
export function claimsOf(token: string | undefined): Record<string, unknown> {
  try {
    const payload = Buffer.from(token?.split('.')[1] ?? '', 'base64url');
    return z.record(z.string(), z.unknown()).parse(readJson(payload));
  } catch {
    return {};
  }
}

function lifetimeOf(token: string | undefined): number {
  const { exp, iat } = claimsOf(token);
  const lifetime = (numberOf(exp) - numberOf(iat)) * SECOND;
  return lifetime > 0 ? Math.min(lifetime, LONGEST_LIFETIME) : HOUR;
}
