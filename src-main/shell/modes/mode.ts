import type { AppEvent } from '#shared/contract/contract.ts';
import type { Dispatch } from '#core/app/dispatch.ts';
import type { Log } from '#core/base/log.ts';
import type { ShellSide } from '../core-host/core-link.ts';
import type { Launch } from '../os/read-launch.ts';
import type { ShellStore } from '../os/shell-store.ts';
import type { MainWindow } from '../window/main-window.ts';

export interface ModeOptions {
  launch: Launch;
  window: MainWindow;
  store: ShellStore;
  log: Log;
  dispatch: Dispatch;
  killCore: () => void;
  /** Ends the whole app, and has it started again. */
  restart: () => void;
}

/** All that the shell does differently as the ordinary app and as a kiosk. */
export interface Mode {
  services: Pick<
    ShellSide,
    | 'notify'
    | 'showActivity'
    | 'readDesktopSettings'
    | 'updateDesktopSettings'
    | 'readSecret'
    | 'writeSecret'
    | 'removeSecret'
  >;
  /** Called once the core has been started. */
  start: () => void;
  /** Takes each of the core's events. */
  follow: (event: AppEvent) => void;
  /** Takes each of the page's calls. */
  dispatch: Dispatch;
  /** A link, a second start or the dock asks for the window. */
  open: (route?: string) => void;
  /** The page asks for a web or mail address. */
  openOutside: (link: string) => void;
  onWindowClosed: () => void;
  mayInstallAlone: () => boolean;
}
