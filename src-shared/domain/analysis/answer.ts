import { z } from 'zod';
import { unitSchema } from '../../units/systems.ts';
import { platformKeySchema } from '../platform-key.ts';

const text = z.string().max(2000);

/** What an analysis knows of a series besides its values. */
export const inputFactsSchema = z.object({
  role: text,
  platformKey: platformKeySchema,
  /** The id that commands take, such as `45004` or `coops:9063085`. */
  platformId: text,
  platformName: text,
  name: text,
  standardName: text.nullable(),
  title: text,
  /** The metric unit that the values are in. */
  unit: unitSchema,
  /** What a water level is measured from, such as IGLD 1985. */
  datum: text.optional(),
  /** Meters, positive down. Null in a profile and where it is unknown. */
  depth: z.number().nullable(),
  /** Its values are of calendar days, each stamped at its date's start in UTC. */
  isDaily: z.boolean(),
  /** A time can come several times, at different depths. Only a `column` is ever a profile. */
  isProfile: z.boolean(),
  isDirection: z.boolean(),
});
export type InputFacts = z.infer<typeof inputFactsSchema>;

/** How many of a series' values in the period were used, and how many were left out. */
export const tallySchema = z.object({
  used: z.int().min(0),
  /** Among those used. */
  suspect: z.int().min(0),
  unevaluated: z.int().min(0),
  /** Left out. */
  failed: z.int().min(0),
  excluded: z.int().min(0),
  /** Directions whose speed was zero. */
  calm: z.int().min(0),
});
export type Tally = z.infer<typeof tallySchema>;

/** "Water Temperature at 5 m". */
export function titleAtDepth({ title, depth }: InputFacts): string {
  return depth !== null && depth > 0 ? `${title} at ${Number(depth.toFixed(2))} m` : title;
}

/** "Water Temperature at 5 m, Marquette Buoy (45004)". */
export function describeInput(input: InputFacts): string {
  return `${titleAtDepth(input)}, ${input.platformName} (${input.platformId})`;
}
