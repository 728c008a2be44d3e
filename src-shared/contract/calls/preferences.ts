import { z } from 'zod';
import { seriesSchema } from '../../domain/model.ts';
import { identifier, preferencesSchema } from '../../domain/preferences.ts';
import { unitSchema } from '../../units/systems.ts';
import { command, query } from '../call.ts';

/** `name` is the standard name, and `offered` the units that can be chosen for it. */
const listedParameterSchema = seriesSchema
  .pick({ name: true, title: true, description: true, group: true, units: true })
  .extend({ offered: z.array(unitSchema) });
export type ListedParameter = z.infer<typeof listedParameterSchema>;

export const preferenceCalls = {
  'preferences.get': query({ output: preferencesSchema, staleOn: ['preferences'], kiosk: 'visitor' }),
  'preferences.update': command({
    input: preferencesSchema.omit({ parameterUnits: true, pinned: true }).partial(),
  }),
  'preferences.parameters': query({
    output: z.array(listedParameterSchema),
    staleOn: ['preferences', 'platforms'],
  }),
  /** Needs a local or portal account. A null unit is the default one. */
  'preferences.updateParameter': command({
    input: z.object({ name: identifier, unit: identifier.nullish(), isPinned: z.boolean().optional() }),
    feature: 'preferences',
  }),
};
