import { spawn } from 'node:child_process';
import { resolve } from 'node:path';
import { app } from 'electron';
import { electronArguments } from '#main/launch/find-electron.ts';
import { launchFlagsOf, ownAppImage, type Settings } from '#main/launch/settings.ts';

export interface LaunchCommand {
  path: string;
  args: string[];
}

/** What starts this app on these settings, from any folder. */
export function launchCommand(settings: Settings, ...flags: string[]): LaunchCommand {
  const kioskFlags = settings.isKiosk ? ['--kiosk'] : [];
  return {
    // An AppImage runs from a folder that is gone once it exits.
    path: ownAppImage() ?? process.execPath,
    args: [
      ...(process.defaultApp ? [app.getAppPath()] : []),
      ...electronArguments([...launchFlagsOf(fromAnyFolder(settings)), ...kioskFlags, ...flags]),
    ],
  };
}

export function relaunchOnExit({ path, args }: LaunchCommand): void {
  if (process.platform !== 'linux') {
    app.relaunch({ execPath: path, args });
    return;
  }
  // Electron's relauncher cannot be used: it runs from the AppImage's mount, which ends with this process.
  app.once('quit', () => {
    app.releaseSingleInstanceLock();
    spawn(path, args, { detached: true, stdio: 'ignore' }).unref();
  });
}

function fromAnyFolder(settings: Settings): Settings {
  const { label } = settings.flags;
  if (label === undefined || !/[/\\.]/.test(label)) return settings;
  return { ...settings, flags: { ...settings.flags, label: resolve(label) } };
}
