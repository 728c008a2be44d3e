import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { app } from 'electron';
import { SeicheError } from '#shared/domain/errors.ts';
import { explainFileError } from '#core/base/file-errors.ts';
import { asKiosk, launchFlagsOf, type Settings } from '#main/launch/settings.ts';
import { autostartEntry, autostartFile, isSwitchedOff, loginItemName } from './autostart-entry.ts';
import { launchCommand } from './launch-command.ts';
import { AT_LOGIN_FLAG } from './read-launch.ts';

/** The system holds this setting, since the user can change it there too. */
export interface LoginItem {
  isOn: () => boolean;
  set: (isOn: boolean) => void;
}

export function createLoginItem(settings: Settings): LoginItem {
  const name = loginItemName(settings.folder);
  const { path, args } = launchCommand(settings, AT_LOGIN_FLAG);

  if (process.platform === 'linux') {
    const file = autostartFile(app.getPath('appData'), name);
    return {
      isOn: () => existsSync(file) && !isSwitchedOff(readFileSync(file, 'utf8')),
      set: (isOn) => {
        if (isOn) {
          mkdirSync(dirname(file), { recursive: true });
          writeFileSync(file, autostartEntry([path, ...args]));
        } else {
          rmSync(file, { force: true });
        }
      },
    };
  }
  if (process.platform === 'win32') {
    return {
      // `openAtLogin` knows neither the name nor Task Manager's switch. An unquoted path is cut at its first space.
      isOn: () =>
        app
          .getLoginItemSettings({ path: `"${path}"` })
          .launchItems.some((item) => item.name === name && item.enabled),
      set: (openAtLogin) => app.setLoginItemSettings({ openAtLogin, name, path, args }),
    };
  }
  return {
    isOn: () => app.getLoginItemSettings().openAtLogin,
    set: (openAtLogin) => app.setLoginItemSettings({ openAtLogin }),
  };
}

/** Replaces the ordinary app's login item. A supervised kiosk has none, or the two would race at login. */
export function setKioskAtLogin(settings: Settings, isOn: boolean): void {
  const isWanted = isOn && !settings.isSupervised;
  const flags = launchFlagsOf(settings);
  // macOS passes a login item no flags, so a power cut would bring back the ordinary app, unlocked.
  if (isWanted && process.platform === 'darwin' && flags.length > 0) {
    const message = `macOS cannot start Seiche at login with ${flags.join(' ')}. Use a launch agent, as the kiosk guide describes.`;
    throw new SeicheError('invalid-input', message);
  }
  try {
    createLoginItem(asKiosk(settings)).set(isWanted);
  } catch (error) {
    throw explainFileError(error, 'change what starts at login');
  }
}

/** macOS passes a login item no arguments, and says this instead, but only once the app is ready. */
export function wasOpenedAtLogin(): boolean {
  return process.platform === 'darwin' && app.getLoginItemSettings().wasOpenedAtLogin;
}
