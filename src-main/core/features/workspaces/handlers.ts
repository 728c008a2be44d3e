import type { HandlersOf } from '#shared/contract/contract.ts';
import type { Storage } from '#core/store/storage.ts';
import { observedParameters, type LabeledLibrary } from './observed-parameters.ts';

export function workspaceHandlers(
  context: LabeledLibrary & { storage: Pick<Storage, 'workspaces'> },
): HandlersOf<'workspaces'> {
  const { workspaces } = context.storage;
  const announce = (): void => context.emit({ type: 'changed', what: 'workspaces' });
  return {
    'workspaces.list': () => workspaces.list(),
    'workspaces.save': (workspace) => {
      const id = workspaces.save({ ...workspace, savedAt: context.clock() });
      announce();
      return { id };
    },
    'workspaces.delete': ({ id }) => {
      workspaces.delete(id);
      announce();
    },
    'workspaces.parameters': (request) => observedParameters(context, request),
  };
}
