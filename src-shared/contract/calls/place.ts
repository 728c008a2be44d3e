import { outlookSchema, placePositionSchema } from '../../domain/place.ts';
import { query } from '../call.ts';

export const placeCalls = {
  /** Answers within a second with what is here, and goes on fetching. Null for a place far from the lakes. */
  'place.outlook': query({
    input: placePositionSchema,
    output: outlookSchema.nullable(),
    staleOn: ['platforms', 'exclusions'],
    kiosk: 'visitor',
  }),
};
