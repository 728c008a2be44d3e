import { z } from 'zod';
import { inputFactsSchema, tallySchema } from '../../domain/analysis/answer.ts';
import { analysisRequestSchema as request } from '../../domain/analysis/request.ts';
import type { Figure } from '../../figure/figure.ts';
import { command, query } from '../call.ts';

/** The caller's own name for one piece of work, by which it hears of progress and can cancel. */
export const ticketSchema = z.string().max(100);
const ticket = ticketSchema;

const answerSchema = z.object({
  headline: z.string(),
  /** Each analysis has its own types for these. */
  settings: z.unknown(),
  result: z.unknown(),
  figure: z.custom<Figure>(),
  /** `first` and `last` are the times of the values used. */
  inputs: z.array(
    inputFactsSchema.extend({
      tally: tallySchema,
      first: z.number().nullable(),
      last: z.number().nullable(),
    }),
  ),
  /** What may make the answer wrong, such as missing dates. */
  warnings: z.array(z.string()),
  notes: z.array(z.string()),
  methods: z.string(),
  command: z.string(),
});
export type Answer = z.infer<typeof answerSchema>;

export const analyzeCalls = {
  /** Fetches what the library lacks, and answers. */
  'analyze.run': query({
    input: z.object({ request, ticket }),
    output: answerSchema,
    staleOn: ['exclusions'],
  }),
  'analyze.cancel': command({ input: z.object({ ticket }) }),
};
