import { z } from 'zod';
import { exclusionSchema, savedExclusionSchema } from '../../domain/exclusions.ts';
import { command, query } from '../call.ts';

/** `values` is how many of the library's values it covers. `isNew` is false if the profile had it already. */
const addedSchema = z.object({ exclusion: savedExclusionSchema, values: z.int(), isNew: z.boolean() });
export type AddedExclusion = z.infer<typeof addedSchema>;

export const exclusionCalls = {
  /** By platform, then in order of time. */
  'exclusions.list': query({ output: z.array(savedExclusionSchema), staleOn: ['exclusions'] }),
  /** All or none. A derived current is excluded as its components. */
  'exclusions.add': command({
    input: z.array(exclusionSchema).min(1),
    output: z.array(addedSchema),
    isCounted: true,
  }),
  /** `add` has the lines that would add these exclusions. */
  'exclusions.commands': query({
    input: z.array(exclusionSchema),
    output: z.object({ add: z.array(z.string()), list: z.string(), export: z.string(), import: z.string() }),
    staleOn: [],
  }),
  /** Returns what was removed, which `exclusions.add` can put back. */
  'exclusions.remove': command({
    input: z.object({ ids: z.array(z.int()).min(1) }),
    output: z.array(savedExclusionSchema),
  }),
};
