import { z } from 'zod';
import { savedFileSchema } from '../../domain/model.ts';
import { command, query } from '../call.ts';

export const backupCalls = {
  /** The command lines that do the same as the two calls below. */
  'backup.commands': query({ output: z.object({ backup: z.string(), restore: z.string() }), staleOn: [] }),
  /** Null when the user cancels the save dialog. */
  'backup.save': command({
    output: z
      .object({ file: savedFileSchema, summary: z.string(), warnings: z.array(z.string()) })
      .nullable(),
  }),
  /** A browser has no dialog for the file, so its path is typed. Gives what was done, or null on a cancel. */
  'backup.restore': command({
    input: z.object({ typed: z.string().max(4096).optional() }),
    output: z.array(z.string()).nullable(),
  }),
};
