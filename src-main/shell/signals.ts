import { Notification, powerSaveBlocker } from 'electron';
import type { ShellSide } from './core-link.ts';
import type { MainWindow } from './main-window.ts';

const NO_PROGRESS_BAR = -1;

/** How Seiche reaches a user who is looking at something else. */
export function createSignals(window: MainWindow): Pick<ShellSide, 'showActivity' | 'notify'> {
  let blocker: number | null = null;
  // Held, or it could be collected before it is clicked.
  let notification: Notification | undefined;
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
      notification = new Notification({ title, body }).on('click', () => window.show(route));
      notification.show();
    },
  };
}
