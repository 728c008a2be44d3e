import { z } from 'zod';
import { labelSchema } from '#shared/domain/label.ts';
import { MERGED_SECTIONS } from '#core/model/label/check-label.ts';

/** The JSON Schema of a label as it is written, where whatever the default label fills in may be left out. */
export function labelJsonSchema(): object {
  const filledIn = new Set<unknown>(MERGED_SECTIONS.map((name) => labelSchema.shape[name]));
  const written = labelSchema
    .extend({ $schema: z.string().describe('Where an editor finds this schema. Seiche ignores it.') })
    .meta({ title: 'Seiche label', description: 'What a label leaves out comes from the default one.' });
  return z.toJSONSchema(written, {
    io: 'input',
    target: 'draft-07',
    override: ({ zodSchema, jsonSchema, path }) => {
      if (path.length === 0 || filledIn.has(zodSchema)) delete jsonSchema.required;
    },
  });
}
