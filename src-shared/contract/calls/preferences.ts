import { z } from 'zod';
import { seriesSchema, unitSchema } from '../../domain/model.ts';
import { identifier, preferencesSchema } from '../../domain/preferences.ts';

/** `name` is the standard name, and `offered` the units that can be chosen for it. */
const listedParameterSchema = seriesSchema
  .pick({ name: true, title: true, description: true, group: true, units: true })
  .extend({ offered: z.array(unitSchema) });
export type ListedParameter = z.infer<typeof listedParameterSchema>;

export const preferenceCalls = {
  'preferences.get': { input: z.undefined(), output: preferencesSchema },
  'preferences.update': {
    input: preferencesSchema.omit({ parameterUnits: true, pinned: true }).partial(),
    output: z.void(),
  },
  'preferences.parameters': { input: z.undefined(), output: z.array(listedParameterSchema) },
  /** Needs a local or portal account. A null unit is the default one. */
  'preferences.updateParameter': {
    input: z.object({ name: identifier, unit: identifier.nullish(), isPinned: z.boolean().optional() }),
    output: z.void(),
  },
} as const;
