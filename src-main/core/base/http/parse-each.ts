import type { z } from 'zod';
import { SeicheError } from '#shared/domain/errors.ts';
import { plural } from '#shared/text/text.ts';
import { describeIssues } from '../issues.ts';
import { MAX_BAD_RECORDS } from '../limits.ts';
import type { Listing } from '#core/model/records.ts';

/** A record that cannot be read is added to `rejections`, one that reads as null is dropped, and the others load. */
export function parseEach<T>(
  rows: readonly unknown[],
  schema: z.ZodType<T | null>,
  rejections: string[] = [],
): Listing<T> {
  const records: T[] = [];
  rows.forEach((row, index) => {
    const result = schema.safeParse(row);
    if (!result.success) rejections.push(`record ${index + 1}: ${describeIssues(result.error)}`);
    else if (result.data !== null) records.push(result.data);
    if (rejections.length > MAX_BAD_RECORDS) {
      const count = plural(MAX_BAD_RECORDS, 'record');
      const message = `The reply has more than ${count} that cannot be read (${rejections[0] ?? ''}).`;
      throw new SeicheError('portal-bad-reply', message);
    }
  });
  return { records, rejections };
}
