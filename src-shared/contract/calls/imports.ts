import { z } from 'zod';
import {
  filePreviewSchema,
  IMPORT_LIMITS,
  importProgressSchema,
  importResultSchema,
  importTargetSchema,
  pastImportSchema,
  tableChoicesSchema,
} from '../../domain/imports.ts';
import { command, query } from '../call.ts';

const feature = 'imports';
/** The page makes up the ids of its files and runs. It never names a path. */
const id = z.uuid();
const run = z.object({ runId: id });
const reading = z.object({
  files: z
    .array(z.object({ id, name: z.string().max(1000) }))
    .min(1)
    .max(IMPORT_LIMITS.droppedFiles),
  choices: tableChoicesSchema,
});
const request = reading.extend({ target: importTargetSchema });

/** A call that names a file fails with `not-found` once the core has cleared its copy away. Send it again. */
export const importCalls = {
  /** A piece of a file. Pieces come in order, and one at offset 0 starts the file afresh. */
  'imports.send': command({ input: z.object({ id, offset: z.int().min(0), base64: z.base64() }), feature }),
  'imports.discard': command({ input: z.object({ ids: z.array(id) }), feature }),
  /** One for each file, in their order. */
  'imports.preview': query({ input: reading, output: z.array(filePreviewSchema), staleOn: [], feature }),
  /** The `seiche import` line that does the same, in the folder of the files. */
  'imports.command': query({ input: request, output: z.string(), staleOn: [], feature }),
  /** All or nothing. */
  'imports.run': command({
    input: request.extend(run.shape),
    output: importResultSchema,
    feature,
    isCounted: true,
  }),
  /** Null unless it is running. */
  'imports.progress': query({ input: run, output: importProgressSchema.nullable(), staleOn: [], feature }),
  'imports.cancel': command({ input: run, feature }),
  /** Newest first. */
  'imports.list': query({
    output: z.array(pastImportSchema.extend({ isRunning: z.boolean() })),
    staleOn: ['library', 'observations'],
  }),
  /** Refused unless it is its platform's latest. */
  'imports.undo': command({ input: pastImportSchema.pick({ platformKey: true, importedAt: true }), feature }),
};
