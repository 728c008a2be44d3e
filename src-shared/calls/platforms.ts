import { z } from 'zod';
import { platformDetailSchema, platformSummarySchema } from '../model.ts';

export const platformCalls = {
  'platforms.list': { input: z.undefined(), output: z.array(platformSummarySchema) },
  'platforms.get': { input: z.object({ datasetId: z.int() }), output: platformDetailSchema },
} as const;
