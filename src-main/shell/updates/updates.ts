import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { app } from 'electron';
import { z } from 'zod';
import type { AppEvent } from '#shared/contract/contract.ts';
import { unwrap } from '#shared/domain/errors.ts';
import type { Dispatch } from '#core/app/dispatch.ts';
import type { Host } from '#core/base/host.ts';
import type { Log } from '#core/base/log.ts';
import { ownAppImage, type Settings } from '#main/launch/settings.ts';
import type { ProxyLogins } from '../network/proxy-logins.ts';
import { createInstaller } from './update-installer.ts';
import { UpdatePolicy, type PolicyOptions } from './update-policy.ts';

export interface UpdateOptions {
  settings: Settings;
  log: Log;
  logins: ProxyLogins;
  dispatch: Dispatch;
  emit: (event: AppEvent) => void;
  /** Whether to install with nobody asking: true only on a kiosk in its quiet hours. */
  mayInstallAlone: () => boolean;
  /** Stops the core, and lets the window close even on a kiosk. */
  prepareToQuit: () => Promise<void>;
}

const attemptSchema = z.object({ from: z.string(), to: z.string(), at: z.number() });

export function startUpdates(options: UpdateOptions): Host['controlUpdates'] {
  const { settings, log, logins, dispatch, emit, mayInstallAlone, prepareToQuit } = options;
  // electron-builder writes `app-update.yml` into the app. No flag, label or variable can name another.
  const feedFile = app.isPackaged
    ? join(process.resourcesPath, 'app-update.yml')
    : join(app.getAppPath(), 'dev-app-update.yml');
  if (!existsSync(feedFile)) return () => Promise.resolve({ state: 'off' });
  const reason = reasonToStayOff(settings);
  if (reason !== null) return () => Promise.resolve({ state: 'off', reason });

  const policy = new UpdatePolicy({
    installer: createInstaller({ feedFile, settings, log, logins, prepareToQuit }),
    runningVersion: app.getVersion(),
    attempts: attemptsIn(join(app.getPath('userData'), 'update-attempt.json')),
    jobs: {
      reserve: async () => unwrap(await dispatch('updates.reserve', undefined)) === true,
      release: () => void dispatch('updates.release', undefined),
    },
    // A deb asks for a password, and nobody would be there to give it.
    mayInstallAlone: () => mayInstallAlone() && !isDeb(),
    onChange: () => emit({ type: 'changed', what: 'updates' }),
    log,
  });
  return async (action) => (action === 'status' ? policy.status : policy[action]());
}

function reasonToStayOff({ isOffline, flags }: Settings): string | null {
  if (isOffline) return 'Seiche was started with --offline.';
  if (flags.apiUrl) return 'Seiche was started with --api-url, and so contacts no other address.';
  if (process.platform === 'linux' && !ownAppImage() && !isDeb())
    return 'On Linux, only the AppImage and the deb can update themselves.';
  return null;
}

function isDeb(): boolean {
  return !ownAppImage() && existsSync(join(process.resourcesPath, 'package-type'));
}

function attemptsIn(file: string): PolicyOptions['attempts'] {
  return {
    last: () => {
      try {
        return attemptSchema.parse(JSON.parse(readFileSync(file, 'utf8')));
      } catch {
        return null;
      }
    },
    record: (attempt) => writeFileSync(file, JSON.stringify(attempt)),
  };
}
