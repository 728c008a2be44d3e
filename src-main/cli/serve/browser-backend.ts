import type { AppEvent } from '#shared/contract.ts';
import { SeicheError } from '#shared/errors.ts';
import type { Host } from '#main/core/host.ts';
import { brokenBackend, startBackend, type Backend } from '#main/launch/backend.ts';
import { asVisitedDemo, type Settings } from '#main/launch/settings.ts';
import type { BrowserFiles } from './browser-files.ts';

/** The core in this process, with a host that does a browser's version of what the shell does. */
export async function startBrowserBackend(
  launched: Settings,
  files: BrowserFiles,
  emit: (event: AppEvent) => void,
): Promise<Backend> {
  const start = (settings: Settings): Promise<Backend> => {
    const host: Host = {
      canLeaveDemo: settings.isDemo && !launched.isDemo,
      saveFile: (name, write) => files.save(name, write),
      revealFile: () => Promise.reject(new SeicheError('invalid-input', "Look in your browser's downloads.")),
      setDemo: async (enabled) => {
        current = current
          .then((backend) => backend.close())
          .then(() => start(enabled ? asVisitedDemo(launched) : launched))
          .catch(brokenBackend);
        await current;
        emit({ type: 'library-switched' });
      },
    };
    return startBackend(settings, host, { fetch, emit });
  };
  let current = start(launched);
  await current;

  return {
    dispatch: async (name, input) => (await current).dispatch(name, input),
    close: async () => (await current).close(),
  };
}
