import { z } from 'zod';
import { daySchema } from '../downloads.ts';
import { platformKeySchema } from '../platform-key.ts';
import { ANALYSIS_KINDS } from './kinds.ts';

export const MAX_OPTION_FILE_BYTES = 1024 * 1024;

const word = z.string().max(1000);

/** A question as the user put it, on the command line or on a screen. */
export const analysisRequestSchema = z.object({
  kind: z.enum(ANALYSIS_KINDS),
  platformKey: platformKeySchema,
  /** The second platform of a comparison or a difference. */
  otherKey: platformKeySchema.nullable(),
  /** A parameter's name, a standard name or a quantity's id. */
  parameter: word.nullable(),
  /** As typed after `--depth`. */
  depth: word.nullable(),
  /** UTC days, both included. Null is as far as there is data. */
  from: daySchema.nullable(),
  to: daySchema.nullable(),
  months: z.array(z.int().min(1).max(12)).min(1).max(12).nullable(),
  /** The analysis's own options as typed, by name. One that is not given is absent, and a switch is `['']`. */
  options: z.record(word, z.array(word).max(50)),
  /** The files that its options name, by the option's name. */
  files: z.record(word, z.object({ name: word, text: z.string().max(MAX_OPTION_FILE_BYTES) })),
});
export type AnalysisRequest = z.infer<typeof analysisRequestSchema>;
