import { z } from 'zod';
import { preferencesSchema } from '../preferences.ts';

export const preferenceCalls = {
  'preferences.get': { input: z.undefined(), output: preferencesSchema },
  'preferences.update': { input: preferencesSchema.partial(), output: z.void() },
} as const;
