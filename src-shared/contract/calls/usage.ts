import { z } from 'zod';
import { consentSchema, crashSchema, usageReportSchema } from '../../domain/usage.ts';
import { command, query } from '../call.ts';

export const usageCalls = {
  /** Null when the label has nowhere to send reports. */
  'usage.settings': query({
    output: consentSchema
      .extend({ recipient: z.string(), lastSent: usageReportSchema.nullable() })
      .nullable(),
    staleOn: ['usage'],
  }),
  'usage.consent': command({ input: consentSchema.partial() }),
  /** These two do nothing until the user has opted in. */
  'usage.visit': command({ input: z.object({ path: z.string().max(2000) }) }),
  'usage.crash': command({ input: crashSchema, kiosk: 'visitor' }),
};
