import { z } from 'zod';
import { frameRequestSchema, frameSchema } from '../../domain/forecast.ts';
import {
  trajectoriesSchema,
  omicsSchema,
  webcamMediaSchema,
  tileSchema,
  tileBytesSchema,
  shareImageSchema,
} from '../../domain/map-data.ts';
import { savedFileSchema } from '../../domain/model.ts';
import { platformKeySchema } from '../../domain/platform-key.ts';
import { command, query } from '../call.ts';

const platformKey = platformKeySchema;

export const mapCalls = {
  'forecast.frame': query({ input: frameRequestSchema, output: frameSchema, staleOn: [], kiosk: 'visitor' }),
  /** Starts saving the frames from this one to the slider's end, replacing any earlier prefetch. */
  'forecast.prefetch': command({ input: frameRequestSchema }),
  /** Tracks and omics both come from the library, which first asks the portal if its copy is old. */
  'trajectories.list': query({ output: trajectoriesSchema, staleOn: ['platforms'] }),
  'omics.list': query({ output: omicsSchema, staleOn: ['platforms'] }),
  'webcam.get': query({
    input: z.object({ platformKey }),
    output: webcamMediaSchema,
    staleOn: [],
    feature: 'webcam',
    isCounted: true,
  }),
  'bathymetry.tile': command({ input: tileSchema, output: tileBytesSchema, feature: 'bathymetry' }),
  /** Null when the user cancels the save dialog. */
  'share.save': command({ input: shareImageSchema, output: savedFileSchema.nullable(), isCounted: true }),
  'share.upload': command({
    input: shareImageSchema,
    output: z.object({ imageId: z.string() }),
    isCounted: true,
  }),
};
