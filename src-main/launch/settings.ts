import { createHash } from 'node:crypto';
import { join, resolve, sep } from 'node:path';
import envPaths from 'env-paths';
import { SeicheError } from '#shared/domain/errors.ts';
import { servicesSchema, type Label, type Services } from '#shared/domain/label.ts';
import { serviceFlags } from '#core/model/label/service-flags.ts';
import { usualLabel } from '#core/model/label/check-label.ts';
import type { AppFlags, CommonFlags } from './flags.ts';

/** How Windows and macOS know the app. Changing it would make an update a second installation. */
export const APP_ID = 'app.seiche.desktop';

/** The settings that the flags resolve to. They are plain data, so they can go to the core's process. */
export interface Settings {
  flags: CommonFlags;
  label: Label;
  /** Holds this run's library, profile and log. */
  folder: string;
  demoFolder: string;
  isDemo: boolean;
  isOffline: boolean;
  isKiosk: boolean;
  /** Whether something else starts the kiosk, at login and after a crash or an update. */
  isSupervised: boolean;
}

/** Takes the label that the flags name. */
export function resolveSettings(flags: AppFlags, written: Label): Settings {
  // With --api-url, nothing of the label's remains, so a test can never reach a live host.
  const given = givenServices(flags);
  const services = given.api ? servicesSchema.parse(given) : { ...written.services, ...given };

  const root = flags.dataDir ? resolve(flags.dataDir) : envPaths('seiche', { suffix: '' }).data;
  const isRootLibrary = flags.dataDir !== undefined || services.api === usualLabel().services.api;
  const settings = {
    flags: { ...flags, ...(flags.dataDir !== undefined && { dataDir: root }) },
    label: { ...written, services, identity: given.api ? null : written.identity },
    folder: isRootLibrary ? root : join(root, 'portals', folderNameFor(services.api)),
    demoFolder: join(root, 'demo'),
    isDemo: false,
    isOffline: flags.offline ?? false,
    isKiosk: flags.kiosk ?? false,
    isSupervised: flags.supervised ?? false,
  };
  return flags.demo ? asDemo(settings) : settings;
}

function givenServices({
  apiUrl,
  erddapUrl,
  service = [],
}: CommonFlags): Partial<Record<keyof Services, string>> {
  const given: Partial<Record<keyof Services, string>> = {
    ...(apiUrl && { api: apiUrl }),
    ...(erddapUrl && { erddap: erddapUrl }),
  };
  for (const [key, url] of service) {
    if ((given[key] ??= url) !== url)
      throw new SeicheError(
        'invalid-input',
        `The service ${key} takes one address, and got ${given[key]} and ${url}.`,
      );
  }
  return given;
}

/** The flags that give another command these same settings. */
export function launchFlagsOf({ flags, isDemo, isOffline }: Settings): string[] {
  const valued = Object.entries({ '--label': flags.label, '--data-dir': flags.dataDir });
  return [
    ...(isDemo ? ['--demo'] : []),
    ...(isOffline ? ['--offline'] : []),
    ...(isDemo ? [] : serviceFlags(givenServices(flags))),
    ...valued.flatMap(([name, value]) => (value === undefined ? [] : [name, value])),
  ];
}

function asDemo(settings: Settings): Settings {
  return { ...settings, folder: settings.demoFolder, isDemo: true };
}

/** The demo as entered from inside the app. It is on this computer, so `--offline` does not hold it back. */
export function asVisitedDemo(settings: Settings): Settings {
  return { ...asDemo(settings), isOffline: false };
}

export function asKiosk(settings: Settings): Settings {
  return { ...settings, isKiosk: true };
}

function folderNameFor(apiUrl: string): string {
  const digest = createHash('sha256').update(apiUrl).digest('hex').slice(0, 8);
  return `${new URL(apiUrl).hostname.replace(/[^a-z\d]+/g, '-')}-${digest}`;
}

/** The AppImage that this process runs from. The variable alone may be inherited from another program's. */
export function ownAppImage(): string | undefined {
  const { APPIMAGE, APPDIR } = process.env;
  return APPDIR && process.execPath.startsWith(APPDIR + sep) ? APPIMAGE : undefined;
}
