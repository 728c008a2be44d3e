import type { HandlersOf } from '#shared/contract/contract.ts';
import type { PlaceContext } from './context.ts';
import { createErrands } from './errands.ts';
import { readOutlook, visitPlace } from './outlook.ts';

export function placeHandlers(context: PlaceContext): HandlersOf<'place'> {
  const run = createErrands(context);
  return {
    'place.outlook': (place) => visitPlace(context, run, place, readOutlook),
  };
}
