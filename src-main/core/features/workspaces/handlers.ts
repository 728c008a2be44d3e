import type { Core } from '#core/app/core.ts';
import type { HandlersOf } from '#core/app/handlers.ts';
import { observedParameters } from './observed-parameters.ts';

export function workspaceHandlers(core: Core): HandlersOf<'workspaces'> {
  const { workspaces } = core.storage;
  const announce = (): void => core.emit({ type: 'changed', what: 'workspaces' });
  return {
    'workspaces.list': () => workspaces.list(),
    'workspaces.save': (workspace) => {
      const id = workspaces.save({ ...workspace, savedAt: core.clock() });
      announce();
      return { id };
    },
    'workspaces.delete': ({ id }) => {
      workspaces.delete(id);
      announce();
    },
    'workspaces.parameters': (request) => observedParameters(core, request),
  };
}
