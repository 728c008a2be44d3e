import { z } from 'zod';

export const collectionStatusSchema = z.string().regex(/^[\w-]{1,40}$/, 'expected a word such as "testing"');

/** Makes a call answer from what was collected under another status, in place of the library. */
export const collectionScopeSchema = z.object({ collectionStatus: collectionStatusSchema.optional() });
export type CollectionScope = z.infer<typeof collectionScopeSchema>;
