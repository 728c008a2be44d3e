import { dirname, join } from 'node:path';
import { app, Notification, powerSaveBlocker, safeStorage, shell } from 'electron';
import { messageOf } from '#shared/domain/errors.ts';
import type { ShellSide } from '../core-host/core-link.ts';
import { createKeyringSecrets } from '../os/keyring-secrets.ts';
import { wasOpenedAtLogin } from '../os/login-item.ts';
import type { MainWindow } from '../window/main-window.ts';
import { installMenu } from '../window/menu.ts';
import { createBackground } from './background.ts';
import type { Mode, ModeOptions } from './mode.ts';

/** The app as its own user has it: with menu, tray, notifications and keyring. */
export function createOrdinaryMode({ launch, window, store, log, dispatch }: ModeOptions): Mode {
  const { settings, route, isAtLogin } = launch;
  const secrets = createKeyringSecrets({
    safeStorage,
    platform: process.platform,
    // The folder above all libraries, so that the demo's session is found however the demo was entered.
    folder: join(dirname(settings.demoFolder), 'secrets'),
    log,
  });
  const signals = createSignals(window);
  const actions = {
    open: (target?: string) => window.show(target),
    syncNow: () => void dispatch('sync.now', undefined),
  };
  const background = createBackground({ ...actions, settings, store, dispatch, notify: signals.notify });

  return {
    services: {
      ...signals,
      ...background.services,
      readSecret: secrets.read,
      writeSecret: secrets.write,
      removeSecret: secrets.remove,
    },
    start: () => {
      installMenu({ ...actions, label: settings.label, folder: settings.folder });
      const startsInTray = (isAtLogin || wasOpenedAtLogin()) && background.keepsRunning();
      if (!startsInTray) window.show(route);
    },
    follow: background.follow,
    dispatch,
    open: actions.open,
    openOutside: (link) =>
      void shell
        .openExternal(link)
        .catch((error: unknown) => log.warn(`Cannot open ${link}: ${messageOf(error)}`)),
    onWindowClosed: () => {
      if (process.platform !== 'darwin' && !background.keepsRunning()) app.quit();
    },
    mayInstallAlone: () => false,
  };
}

const NO_PROGRESS_BAR = -1;
const MOST_HELD = 50;

/** How Seiche reaches a user who is looking at something else. */
function createSignals(window: MainWindow): Pick<ShellSide, 'showActivity' | 'notify'> {
  let blocker: number | null = null;
  // The references keep a notification from being garbage-collected before it is clicked.
  let held: Notification[] = [];
  return {
    showActivity: (fraction) => {
      window.current?.setProgressBar(fraction ?? NO_PROGRESS_BAR);
      if (fraction !== null) {
        blocker ??= powerSaveBlocker.start('prevent-app-suspension');
      } else if (blocker !== null) {
        powerSaveBlocker.stop(blocker);
        blocker = null;
      }
    },
    notify: ({ title, body, route }) => {
      const notification = new Notification({ title, body: asPlainText(body) });
      held = [notification.on('click', () => window.show(route)), ...held].slice(0, MOST_HELD);
      notification.show();
    },
  };
}

/** Only some Linux desktops read a body as markup, so escaping it would be wrong on the others. */
function asPlainText(body: string): string {
  return process.platform === 'linux' ? body.replaceAll('<', '‹').replaceAll('>', '›') : body;
}
