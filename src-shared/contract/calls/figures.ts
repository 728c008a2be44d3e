import { z } from 'zod';
import { savedFileSchema } from '../../domain/model.ts';
import { seriesRefsSchema } from '../../domain/plot.ts';
import { figureSettingsSchema } from '../../figure/settings.ts';
import { command, query } from '../call.ts';

const MAX_SVG_CHARACTERS = 20_000_000;

export const figureCalls = {
  /** The end of a command that saves a figure with these settings, quoted for this computer's shell. */
  'figure.options': query({ input: figureSettingsSchema, output: z.string(), staleOn: [] }),
  /** The file is named for `series`. */
  'figure.save': command({
    input: z.object({
      series: seriesRefsSchema,
      svg: z.string().max(MAX_SVG_CHARACTERS).startsWith('<svg '),
    }),
    output: savedFileSchema.nullable(),
    isCounted: true,
  }),
};
