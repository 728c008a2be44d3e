import { Notification, powerSaveBlocker } from 'electron';
import type { ShellSide } from '../core-host/core-link.ts';
import type { MainWindow } from './main-window.ts';

const NO_PROGRESS_BAR = -1;
const MOST_HELD = 50;

/** How Seiche reaches a user who is looking at something else. */
export function createSignals(window: MainWindow): Pick<ShellSide, 'showActivity' | 'notify'> {
  let blocker: number | null = null;
  // Held, or one could be collected before it is clicked.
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

/** Some Linux desktops read a body as markup and some do not, so escaping it would be wrong on one or the other. */
function asPlainText(body: string): string {
  return process.platform === 'linux' ? body.replaceAll('<', '‹').replaceAll('>', '›') : body;
}
