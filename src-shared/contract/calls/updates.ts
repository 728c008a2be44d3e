import { z } from 'zod';
import { updateStatusSchema } from '../../domain/updates.ts';
import { command, query } from '../call.ts';

const control = { output: updateStatusSchema };

export const updateCalls = {
  'updates.status': query({ ...control, staleOn: ['updates'] }),
  /** Answers once the check, and the download that it may start, have ended. */
  'updates.check': command(control),
  /** Restarts into the downloaded version. Refused during a download job. */
  'updates.install': command(control),
  /** For the shell: keeps download jobs from starting until the release. False while any is running. */
  'updates.reserve': command({ output: z.boolean(), kiosk: 'visitor' }),
  'updates.release': command({ kiosk: 'visitor' }),
};
