import { z } from 'zod';
import { consentSchema, crashSchema, usageReportSchema } from '../../domain/usage.ts';

export const usageCalls = {
  /** Null when the label has nowhere to send reports. */
  'usage.settings': {
    input: z.undefined(),
    output: consentSchema
      .extend({ recipient: z.string(), lastSent: usageReportSchema.nullable() })
      .nullable(),
  },
  'usage.consent': { input: consentSchema.partial(), output: z.void() },
  /** These two do nothing until the user has opted in. */
  'usage.visit': { input: z.object({ path: z.string().max(2000) }), output: z.void() },
  'usage.crash': { input: crashSchema, output: z.void() },
} as const;
