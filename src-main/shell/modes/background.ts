import { app, Menu, nativeImage, Tray, type NativeImage } from 'electron';
import type { Glance, Notice } from '#shared/contract/calls/desktop.ts';
import type { AppEvent, CallOutput } from '#shared/contract/contract.ts';
import type { Label } from '#shared/domain/label.ts';
import { MINUTE } from '#shared/time/time.ts';
import type { Dispatch } from '#core/app/dispatch.ts';
import { explainFileError } from '#core/base/file-errors.ts';
import type { Settings } from '#main/launch/settings.ts';
import icon from '#resources/icons/seiche.png?asset';
import type { ShellSide } from '../core-host/core-link.ts';
import { createLoginItem } from '../os/login-item.ts';
import type { ShellStore } from '../os/shell-store.ts';
import { trayMenu, type TrayActions } from '../os/tray-menu.ts';

interface BackgroundOptions extends TrayActions {
  settings: Settings;
  store: ShellStore;
  dispatch: Dispatch;
  notify: (notice: Notice) => void;
}

export interface Background {
  services: Pick<ShellSide, 'readDesktopSettings' | 'updateDesktopSettings'>;
  keepsRunning: () => boolean;
  /** Takes each of the core's events. */
  follow: (event: AppEvent) => void;
}

const NEWS = ['platforms', 'favorites', 'places', 'preferences', 'alertEvents'];

/** All that works with no window: the tray, the alerts' notifications, and the settings for both. */
export function createBackground(options: BackgroundOptions): Background {
  const { settings, store, dispatch, notify } = options;
  const { label } = settings;
  const loginItem = createLoginItem(settings);

  // The core logs its own failures, and the next sync asks again.
  async function ask<N extends 'desktop.glance' | 'desktop.takeNotices'>(
    name: N,
  ): Promise<CallOutput<N> | null> {
    const result = await dispatch(name, { language: app.getLocale() });
    return result.ok ? (result.value as CallOutput<N>) : null;
  }

  const hasTray = label.features.favorites || label.features.alerts;
  const tray = hasTray ? new AppTray({ ...options, label, readGlance: () => ask('desktop.glance') }) : null;
  const catchUp = (): void => {
    void tray?.refresh();
    void ask('desktop.takeNotices').then((notices) => notices?.forEach(notify));
  };
  // Catches up once at the start, since offline there is no sync to trigger it.
  setImmediate(catchUp);

  const keepsRunning = (): boolean => label.features.alerts && store.read().keepsRunning === true;
  return {
    keepsRunning,
    services: {
      readDesktopSettings: () => ({ keepsRunning: keepsRunning(), startsAtLogin: loginItem.isOn() }),
      updateDesktopSettings: (changes) => {
        if (changes.keepsRunning !== undefined) store.update({ keepsRunning: changes.keepsRunning });
        try {
          if (changes.startsAtLogin !== undefined) loginItem.set(changes.startsAtLogin);
        } catch (error) {
          throw explainFileError(error, 'change what starts at login');
        }
      },
    },
    follow: (event) => {
      const isNews =
        event.type === 'changed'
          ? NEWS.includes(event.what)
          : ['user-changed', 'library-switched', 'reconnected'].includes(event.type);
      if (isNews) catchUp();
    },
  };
}

interface TrayOptions extends TrayActions {
  label: Label;
  /** Null while the core cannot answer. */
  readGlance: () => Promise<Glance | null>;
}

const ICON_SIZE = process.platform === 'linux' ? 24 : 16;

/** The favorites' readings in the system's tray. */
class AppTray {
  readonly #options: TrayOptions;
  readonly #tray = new Tray(trayImage());
  #shown = '';

  constructor(options: TrayOptions) {
    this.#options = options;
    this.#show(null);
    // On macOS a click opens the menu, and on Linux there may be no click at all.
    if (process.platform !== 'darwin') this.#tray.on('click', () => options.open());
    // Readings grow older with no event to say so.
    setInterval(() => void this.refresh(), MINUTE);
  }

  async refresh(): Promise<void> {
    const glance = await this.#options.readGlance();
    if (glance && !this.#tray.isDestroyed()) this.#show(glance);
  }

  #show(glance: Glance | null): void {
    // Setting a menu closes the one that is open.
    const content = JSON.stringify(glance);
    if (content === this.#shown) return;
    this.#shown = content;
    const { label } = this.#options;
    this.#tray.setToolTip(glance?.isSimulated ? `${label.title} (simulated)` : label.title);
    this.#tray.setContextMenu(Menu.buildFromTemplate(trayMenu(glance, label, this.#options)));
  }
}

function trayImage(): NativeImage {
  const large = nativeImage.createFromPath(icon);
  const image = nativeImage.createEmpty();
  for (const scaleFactor of [1, 2])
    image.addRepresentation({
      scaleFactor,
      buffer: large.resize({ width: ICON_SIZE * scaleFactor }).toPNG(),
    });
  return image;
}
