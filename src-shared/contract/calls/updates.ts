import { z } from 'zod';
import { updateStatusSchema } from '../../domain/updates.ts';

const control = { input: z.undefined(), output: updateStatusSchema };

export const updateCalls = {
  'updates.status': control,
  /** Answers once the check, and the download that it may start, have ended. */
  'updates.check': control,
  /** Restarts into the downloaded version. Refused during a download job. */
  'updates.install': control,
  /** For the shell: keeps download jobs from starting until the release. False while any is running. */
  'updates.reserve': { input: z.undefined(), output: z.boolean() },
  'updates.release': { input: z.undefined(), output: z.void() },
} as const;
