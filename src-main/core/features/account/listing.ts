import type { z } from 'zod';
import { SeicheError } from '#shared/domain/errors.ts';
import { parseEach } from '#core/base/http/parse-each.ts';
import type { Listing } from '#core/model/records.ts';

/** A reply's records. One that cannot be read is set aside, and the others load. */
export function listingOf<T>(body: unknown, schema: z.ZodType<T>): Listing<T> {
  if (!Array.isArray(body)) throw new SeicheError('portal-bad-reply', "The portal's reply is not a list.");
  return parseEach(body, schema);
}
