import { toFailure } from '#shared/errors.ts';
import { createDispatch, type Dispatch } from '../core/dispatch.ts';
import type { Host } from '../core/host.ts';
import { keepCurrent } from '../core/sync/keep-current.ts';
import type { Settings } from './settings.ts';
import { startCore, type Surroundings } from './start-core.ts';

/** A core that serves screens: it answers the contract and syncs in the background. */
export interface Backend {
  dispatch: Dispatch;
  close: () => Promise<void>;
}

export async function startBackend(
  settings: Settings,
  host: Host,
  surroundings: Surroundings,
): Promise<Backend> {
  const core = await startCore(settings, surroundings);
  keepCurrent(core);
  return { dispatch: createDispatch(core, host), close: core.close };
}

/** Stands in for a core that cannot start, and gives every call the reason, so that the page can show it. */
export function brokenBackend(error: unknown): Backend {
  return {
    dispatch: () => Promise.resolve({ ok: false, failure: toFailure(error) }),
    close: () => Promise.resolve(),
  };
}
