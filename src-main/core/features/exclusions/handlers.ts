import type { HandlersOf } from '#shared/contract/contract.ts';
import { addExclusions, removeExclusions } from './change.ts';
import { commandsFor } from './commands.ts';
import type { ExclusionContext } from './context.ts';

export function exclusionHandlers(context: ExclusionContext): HandlersOf<'exclusions'> {
  return {
    'exclusions.list': () => context.storage.exclusions.list(),
    'exclusions.add': (exclusions) => addExclusions(context, exclusions),
    'exclusions.commands': (exclusions) => commandsFor(context, exclusions),
    'exclusions.remove': ({ ids }) => removeExclusions(context, ids),
  };
}
