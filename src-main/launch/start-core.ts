import type { AppEvent } from '#shared/contract.ts';
import { openCore, type Core } from '../core/core.ts';
import type { Fetch } from '../core/portal/http.ts';
import { startDemoPortal } from '../demo/demo-portal.ts';
import type { Settings } from './settings.ts';

export interface Surroundings {
  fetch: Fetch;
  emit: (event: AppEvent) => void;
}

/** Opens the core on the real clock. A demo's portal starts and closes with it. */
export async function startCore(settings: Settings, { fetch, emit }: Surroundings): Promise<Core> {
  const clock = (): number => Date.now();
  const demo = settings.isDemo ? await startDemoPortal({ clock }) : null;
  try {
    const core = openCore({
      folder: settings.folder,
      label: demo
        ? { ...settings.label, services: { api: demo.apiUrl, erddap: null, portal: null } }
        : settings.label,
      isSimulated: settings.isDemo,
      fetch: settings.isOffline ? null : fetch,
      clock,
      emit,
    });
    return {
      ...core,
      close: async () => {
        await core.close();
        await demo?.close();
      },
    };
  } catch (error) {
    await demo?.close();
    throw error;
  }
}
