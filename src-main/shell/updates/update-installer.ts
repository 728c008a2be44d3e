import { constants, copyFileSync, renameSync, rmSync } from 'node:fs';
import { app, autoUpdater as nativeUpdater, type ClientRequest } from 'electron';
import type { AppUpdater, ProgressInfo } from 'electron-updater';
import { messageOf } from '#shared/domain/errors.ts';
import { errorCodeOf, explainFileError } from '#core/base/file-errors.ts';
import { watchForTrickle } from '#core/base/http/pace.ts';
import type { Log } from '#core/base/log.ts';
import { ownAppImage, type Settings } from '#main/launch/settings.ts';
import type { ProxyLogins } from '../network/proxy-logins.ts';
import { launchArguments, leaveRelaunchNote } from '../os/launch-arguments.ts';
import type { Installer } from './update-policy.ts';

export interface InstallerOptions {
  feedFile: string;
  settings: Settings;
  log: Log;
  logins: ProxyLogins;
  prepareToQuit: () => Promise<void>;
}

/** electron-updater, loaded when first needed, and told to do nothing by itself. */
export function createInstaller(options: InstallerOptions): Installer {
  const { settings, prepareToQuit } = options;
  let loading: Promise<AppUpdater> | undefined;
  const loaded = (): Promise<AppUpdater> => (loading ??= loadUpdater(options));

  return {
    findNewer: async () => {
      const updater = await loaded();
      const result = await updater.checkForUpdates().catch(rethrowInWords);
      return result?.isUpdateAvailable ? result.updateInfo.version : null;
    },
    download: async (onProgress) => {
      const updater = await loaded();
      const report = ({ percent }: ProgressInfo): void => onProgress(percent / 100);
      updater.on('download-progress', report);
      await updater
        .downloadUpdate()
        .catch(rethrowInWords)
        .finally(() => updater.off('download-progress', report));
    },
    install: async () => {
      const updater = await loaded();
      // A supervisor starts the new version itself.
      updater.autoRunAppAfterInstall = !settings.isSupervised;
      const takeNoteBack = leaveRelaunchNote(launchArguments());
      try {
        await keepingAppImage(() => quitAndInstall(updater, prepareToQuit));
      } catch (error) {
        takeNoteBack();
        throw explainFileError(error, 'replace the program');
      }
    },
  };
}

async function loadUpdater({ feedFile, log, logins }: InstallerOptions): Promise<AppUpdater> {
  const { autoUpdater: updater } = (await import('electron-updater')).default;
  updater.updateConfigPath = feedFile;
  updater.forceDevUpdateConfig = !app.isPackaged;
  updater.autoDownload = false;
  // On quit nobody could check for a download job, and a shutdown could cut the installer short.
  updater.autoInstallOnAppQuit = false;
  updater.disableWebInstaller = true;
  const note = (message: unknown): void => log.warn(`Updater: ${String(message)}`);
  updater.logger = { info: () => undefined, warn: note, error: note };
  updater.on('login', (challenge, callback) => {
    // The updater's type leaves out that Electron takes no arguments for a refusal.
    const answer = callback as (username?: string, password?: string) => void;
    if (!challenge.isProxy) {
      answer();
      return;
    }
    void logins
      .answerUpdater(challenge)
      .then((login) => (login ? answer(login.username, login.password) : answer()));
  });
  Object.assign(Reflect.get(updater, 'httpExecutor') as object, { addTimeOutHandler: abortWhenSilent });
  return updater;
}

/** The updater's own timeout waits for a socket, which Electron's requests lack, so it would never fire. */
function abortWhenSilent(request: ClientRequest, fail: (error: Error) => void, timeout: number): void {
  const giveUp = (): void => {
    fail(new Error('Request timed out'));
    request.abort();
  };
  const [timer, isTrickle] = [setTimeout(giveUp, timeout), watchForTrickle()];
  const stop = (): void => clearTimeout(timer);
  request.on('abort', stop).on('error', stop);
  request.on('response', (response) =>
    response
      .on('data', ({ length }) => (isTrickle(length) ? giveUp() : timer.refresh()))
      .on('end', stop)
      .on('error', stop),
  );
}

function rethrowInWords(error: unknown): never {
  throw new Error(explainTransfer(error), { cause: error });
}

/** The updater's messages hold headers and stack traces, which it has already logged. */
function explainTransfer(error: unknown): string {
  const [code, message] = [errorCodeOf(error), messageOf(error)];
  if (code === 'ERR_CHECKSUM_MISMATCH') return 'The update did not match its checksum, so it was discarded.';
  if (code === 'ERR_UPDATER_INVALID_SIGNATURE')
    return "The update is not signed by Seiche's publisher, so it was discarded.";
  if (/\b404\b/.test(message)) return 'The update server does not have the release (404).';
  if (/net::|aborted|timed out/.test(message)) return 'The connection to the update server failed.';
  const [firstLine = ''] = messageOf(explainFileError(error, 'save it')).split('\n');
  return `The update could not be fetched. ${firstLine.slice(0, 200)}`;
}

/** The core stops only once the installer takes over, so a failed install leaves the app working. */
async function quitAndInstall(updater: AppUpdater, prepareToQuit: () => Promise<void>): Promise<void> {
  const { promise, resolve, reject } = Promise.withResolvers<undefined>();
  const stopListening = (): void => {
    nativeUpdater.off('before-quit-for-update', giveWay);
    app.off('before-quit', giveWay);
    updater.off('error', reject);
  };
  const giveWay = (): void => {
    stopListening();
    // A new AppImage is already starting, and would take itself for a second instance.
    app.releaseSingleInstanceLock();
    void prepareToQuit();
    resolve(undefined);
  };
  // On macOS, only the first comes before the windows close, and only the second when there is no relaunch.
  nativeUpdater.on('before-quit-for-update', giveWay);
  app.prependListener('before-quit', giveWay);
  updater.on('error', reject);
  try {
    updater.quitAndInstall(true, updater.autoRunAppAfterInstall);
    await promise;
  } finally {
    stopListening();
  }
}

/** The updater deletes the running AppImage before it knows that the new one can be moved in. */
async function keepingAppImage(install: () => Promise<void>): Promise<void> {
  const appImage = ownAppImage();
  if (appImage === undefined) return install();
  const spare = `${appImage}.previous`;
  copyFileSync(appImage, spare, constants.COPYFILE_FICLONE);
  try {
    await install();
  } catch (error) {
    renameSync(spare, appImage);
    throw error;
  }
  rmSync(spare);
}
