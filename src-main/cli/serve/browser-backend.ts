import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import type { AppEvent } from '#shared/contract/contract.ts';
import { SeicheError } from '#shared/domain/errors.ts';
import type { Host } from '#core/base/host.ts';
import { createMemorySecrets } from '#core/clients/identity/secret-store.ts';
import { startBackend, startWhenAble, type Backend } from '#main/launch/backend.ts';
import { asVisitedDemo, type Settings } from '#main/launch/settings.ts';
import { parsePath } from '#main/launch/typed-words.ts';
import { commandFetch } from '../network/command-fetch.ts';
import type { BrowserFiles } from './browser-files.ts';

/** The core in this process, with a host that does a browser's version of what the shell does. */
export async function startBrowserBackend(
  launched: Settings,
  files: BrowserFiles,
  emit: (event: AppEvent) => void,
): Promise<Backend> {
  // Outlives each core, so that a visit to the demo does not sign the user out.
  const secrets = createMemorySecrets();
  const start = (settings: Settings): Promise<Backend> => {
    const host: Host = {
      canLeaveDemo: settings.isDemo && !launched.isDemo,
      isDesktop: false,
      downloadsFolder: join(homedir(), 'Downloads'),
      chooseFolder: (_current, typed) => Promise.resolve(typedPath(typed)),
      chooseFile: (typed) => Promise.resolve(typedPath(typed)),
      // The page shows progress and notices itself, and a browser tab has no taskbar button.
      showActivity: () => undefined,
      notify: () => undefined,
      readDesktopSettings: refuseDesktopCall,
      updateDesktopSettings: refuseDesktopCall,
      readProxyChallenge: refuseDesktopCall,
      answerProxy: refuseDesktopCall,
      // A settings file from a desktop kiosk may ask to start at login, and must still load here.
      setKioskAtLogin: () => Promise.resolve(),
      startKiosk: () => refuse('Run seiche serve --kiosk to show the kiosk in a browser.'),
      exitKiosk: () => refuse('Close the browser, and stop seiche serve where it was started.'),
      controlUpdates: () => Promise.resolve({ state: 'off' }),
      saveFile: (name, write) => files.save(name, write),
      revealFile: () => refuse("Look in your browser's downloads."),
      setDemo: async (enabled) => {
        const next = enabled ? asVisitedDemo(launched) : launched;
        current = current
          .then((backend) => backend.close())
          .then(() => startWhenAble(next, () => start(next)));
        await current;
        emit({ type: 'library-switched' });
      },
    };
    return startBackend(settings, host, { fetch: commandFetch, emit, secrets });
  };
  let current = start(launched);
  await current;

  return {
    dispatch: async (name, input) => (await current).dispatch(name, input),
    close: async () => (await current).close(),
  };
}

function refuseDesktopCall(): Promise<never> {
  return refuse('Only the desktop app has these settings.');
}

function refuse(message: string): Promise<never> {
  return Promise.reject(new SeicheError('invalid-input', message));
}

/** Resolves a typed path against the home folder, unless it is absolute. */
function typedPath(typed: string | undefined): string | null {
  return typed?.trim() ? resolve(homedir(), parsePath(typed)) : null;
}
