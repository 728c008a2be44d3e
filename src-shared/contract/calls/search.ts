import { z } from 'zod';
import { platformSummarySchema } from '../../domain/model.ts';
import { query } from '../call.ts';

export const LONGEST_QUERY = 200;
/** The most results of each kind. */
export const MOST_RESULTS = 200;

export const RESULT_KINDS = ['platform', 'place', 'group', 'dataset'] as const;
export type ResultKind = (typeof RESULT_KINDS)[number];

const text = z.string().max(LONGEST_QUERY);

const placeSchema = z.object({
  name: z.string(),
  type: z.string(),
  /** A town's state or province. */
  region: z.string().nullable(),
  population: z.number().nullable(),
  longitude: z.number(),
  latitude: z.number(),
});
export type Place = z.infer<typeof placeSchema>;

const resultSchema = z.discriminatedUnion('kind', [
  platformSummarySchema.omit({ measures: true, headlines: true }).extend({ kind: z.literal('platform') }),
  placeSchema.extend({ kind: z.literal('place') }),
  z.object({ kind: z.literal('group'), id: z.int(), name: z.string() }),
  z.object({ kind: z.literal('dataset'), id: z.string(), name: z.string(), summary: z.string() }),
]);
export type SearchResult = z.infer<typeof resultSchema>;

const sectionSchema = z.object({
  kind: z.enum(RESULT_KINDS),
  results: z.array(resultSchema),
  total: z.int(),
  /** Whether the text is the whole name or id of the first result. */
  isExact: z.boolean(),
});
export type SearchSection = z.infer<typeof sectionSchema>;

export const searchCalls = {
  /** Asks no service. There is a section for every kind, and the one with the best match comes first. */
  'search.library': query({
    input: z.object({ query: text, limit: z.int().min(1).max(MOST_RESULTS) }),
    output: z.array(sectionSchema),
    staleOn: ['platforms', 'favorites', 'user'],
    kiosk: 'staff',
  }),
  /** The platforms that the portal finds, or why it could not be asked. */
  'search.portal': query({
    input: z.object({ query: text }),
    output: z.object({ results: z.array(resultSchema), problem: z.string().nullable() }),
    staleOn: ['user'],
  }),
};
