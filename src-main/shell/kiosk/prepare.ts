import { app, Menu } from 'electron';
import { openLog, traceOf } from '#core/base/log.ts';
import { KioskFile } from '#core/features/kiosk/settings-file.ts';
import { CHROMIUM_CACHE_BYTES } from '#core/features/kiosk/storage-cap.ts';
import type { Settings } from '#main/launch/settings.ts';
import { wasOpenedAtLogin } from '../os/login-item.ts';
import type { Launch } from '../os/read-launch.ts';

const SWITCHES: Record<string, string | undefined> = {
  // An automatic login leaves the keyring locked, and Chromium would ask for its password.
  'password-store': 'basic',
  'use-mock-keychain': undefined,
  'disk-cache-size': String(CHROMIUM_CACHE_BYTES),
  'disable-pinch': undefined,
  noerrdialogs: undefined,
};

/** A login item can lack `--kiosk`: macOS passes no flags, and the ordinary app may have rewritten it. */
export function shouldBeKiosk({ settings: { isKiosk, folder }, isAtLogin }: Launch): boolean {
  if (isKiosk || !(isAtLogin || wasOpenedAtLogin())) return false;
  return new KioskFile(folder, openLog(folder, Date.now)).read().settings.startsAtLogin;
}

/** What a kiosk must settle before the app is ready. */
export function prepareKiosk({ folder }: Settings): void {
  for (const [name, value] of Object.entries(SWITCHES)) app.commandLine.appendSwitch(name, value);
  // Every shortcut that reloads, zooms, closes or opens the developer tools is a menu item's.
  // Given none, macOS keeps its own menu, with Quit.
  Menu.setApplicationMenu(
    process.platform === 'darwin' ? Menu.buildFromTemplate([{ label: app.name, submenu: [] }]) : null,
  );
  // With no listener, Electron shows a dialog and waits for a click.
  process.on('uncaughtException', (error) => openLog(folder, Date.now).error(traceOf(error)));
}
