import type { z } from 'zod';
import { SeicheError } from '#shared/errors.ts';
import type { Listing } from '../portal/records.ts';
import { describeIssues } from '../system/issues.ts';

/** A reply's records. One that cannot be read is set aside, and the others load. */
export function listingOf<T>(body: unknown, schema: z.ZodType<T>): Listing<T> {
  if (!Array.isArray(body)) throw new SeicheError('portal-bad-reply', "The portal's reply is not a list.");
  const results = body.map((row) => schema.safeParse(row));
  return {
    records: results.flatMap((result) => (result.success ? [result.data] : [])),
    rejections: results.flatMap(({ error }, index) =>
      error ? [`record ${index + 1}: ${describeIssues(error)}`] : [],
    ),
  };
}
