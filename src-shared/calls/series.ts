import { z } from 'zod';
import { daySchema } from '../downloads.ts';
import { LAYOUTS } from '../file-options.ts';
import { observationsSchema, savedFileSchema } from '../model.ts';
import { PERIODS } from '../ranges.ts';
import { FILE_UNIT_SYSTEMS } from '../units/systems.ts';

const selectionSchema = z.object({
  datasetId: z.int(),
  /** Series names; all of the platform's when absent. */
  names: z.array(z.string()).max(1000).optional(),
  /** Measured back from the newest observation of the selection, or else UTC days, both included. */
  period: z.union([
    z.enum(PERIODS),
    z
      .object({ from: daySchema, to: daySchema })
      .refine(({ from, to }) => from <= to, 'the first day is after the last'),
  ]),
});
export type Selection = z.infer<typeof selectionSchema>;

export const seriesCalls = {
  /** What the library holds, at once. */
  'observations.read': { input: selectionSchema, output: z.array(observationsSchema) },
  /** Brings the library up to date for a selection. */
  'observations.fetch': { input: selectionSchema, output: z.object({ warnings: z.array(z.string()) }) },
  /** Null when the user cancels the save dialog. */
  'export.csv': {
    input: selectionSchema.extend({ layout: z.enum(LAYOUTS), units: z.enum(FILE_UNIT_SYSTEMS) }),
    output: z.object({ file: savedFileSchema, values: z.int(), warnings: z.array(z.string()) }).nullable(),
  },
} as const;
