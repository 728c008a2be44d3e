import { z } from 'zod';
import { appInfoSchema, syncStatusSchema } from '../../domain/model.ts';
import { command, query } from '../call.ts';

export const appCalls = {
  'app.info': query({ output: appInfoSchema, staleOn: [], kiosk: 'visitor' }),
  'app.setDemo': command({ input: z.object({ enabled: z.boolean() }) }),
  'sync.status': query({ output: syncStatusSchema, staleOn: [], kiosk: 'visitor' }),
  'sync.now': command({ output: syncStatusSchema }),
  'export.reveal': command({ input: z.object({ path: z.string() }) }),
};
