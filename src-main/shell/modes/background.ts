import { app } from 'electron';
import type { Notice } from '#shared/contract/calls/desktop.ts';
import type { AppEvent, CallOutput } from '#shared/contract/contract.ts';
import type { Dispatch } from '#core/app/dispatch.ts';
import { explainFileError } from '#core/base/file-errors.ts';
import type { Settings } from '#main/launch/settings.ts';
import type { ShellSide } from '../core-host/core-link.ts';
import { createLoginItem } from '../os/login-item.ts';
import type { ShellStore } from '../os/shell-store.ts';
import type { TrayActions } from '../os/tray-menu.ts';
import { AppTray } from '../os/tray.ts';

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

const NEWS = ['platforms', 'favorites', 'preferences', 'alertEvents'];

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
  // Offline there is no sync to start it.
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
