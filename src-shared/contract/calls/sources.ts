import { z } from 'zod';
import { command, query } from '../call.ts';

const typed = z.string().max(20_000);
const addition = z.object({ name: typed, address: typed });

const sourceEntrySchema = z.object({
  name: z.string(),
  title: z.string(),
  /** The dataset's page, for a source that the user has added. */
  address: z.string().nullable(),
  institution: z.string().nullable(),
  /** Null until it has a platform. */
  license: z.string().nullable(),
  platforms: z.int(),
  active: z.int(),
  syncedAt: z.number().nullable(),
});
export type SourceEntry = z.infer<typeof sourceEntrySchema>;

export const sourceCalls = {
  'sources.list': query({ output: z.array(sourceEntrySchema), staleOn: ['sources', 'platforms'] }),
  /** Answers once the dataset has been checked and synced. */
  'sources.add': command({
    input: addition,
    output: sourceEntrySchema,
    feature: 'addedSources',
    isCounted: true,
  }),
  /** The command line that adds the same. */
  'sources.command': query({ input: addition, output: z.string(), staleOn: [], feature: 'addedSources' }),
  /** What removing a source would do. `loss` tells of values that its server no longer has. */
  'sources.removal': query({
    input: z.object({ name: typed }),
    output: z.object({ effects: z.array(z.string()), loss: z.string().nullable(), command: z.string() }),
    staleOn: ['observations'],
    feature: 'addedSources',
  }),
  /** Where there would be a loss, it is refused without `discard`. */
  'sources.remove': command({
    input: z.object({ name: typed, discard: z.boolean() }),
    feature: 'addedSources',
  }),
};
