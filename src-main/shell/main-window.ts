import { BrowserWindow, nativeTheme, screen } from 'electron';
import type { AppEvent } from '#shared/contract.ts';
import { SECOND } from '#shared/time.ts';
import { IPC_CHANNELS } from '#shared/transport.ts';
import icon from '#resources/icons/seiche.png?asset';
import type { Log } from '../core/system/log.ts';
import type { ShellStore } from './shell-store.ts';
import { restoreBounds } from './window-bounds.ts';

export interface WindowOptions {
  origin: string;
  preload: string;
  title: string;
  store: ShellStore;
  log: Log;
}

const RELOAD_DELAY = SECOND;

/** The app's one window. It can be closed while the app runs on, on macOS or in the tray, and is then made again. */
export class MainWindow {
  readonly #options: WindowOptions;
  #window: BrowserWindow | null = null;

  constructor(options: WindowOptions) {
    this.#options = options;
  }

  get current(): BrowserWindow | null {
    return this.#window;
  }

  /** Brings the window to the front, on `route` if one is given. */
  show(route?: string): void {
    if (!this.#window) {
      this.#window = this.#create(route ?? '/');
      return;
    }
    if (route) this.send({ type: 'navigate', route });
    if (this.#window.isMinimized()) this.#window.restore();
    this.#window.focus();
  }

  send(event: AppEvent): void {
    const contents = this.#window?.webContents;
    if (contents && !contents.isDestroyed() && !contents.isCrashed())
      contents.send(IPC_CHANNELS.event, event);
  }

  #create(route: string): BrowserWindow {
    const { origin, preload, title, store, log } = this.#options;
    const saved = store.read().window;
    const screens = screen.getAllDisplays().map(({ workArea }) => workArea);
    const window = new BrowserWindow({
      ...restoreBounds(saved, screens, screen.getPrimaryDisplay().workArea),
      minWidth: 360,
      minHeight: 480,
      title,
      icon,
      backgroundColor: nativeTheme.shouldUseDarkColors ? '#0d1721' : '#f3f6f9',
      // The spell checker would download dictionaries, and the page is to have no network.
      webPreferences: {
        preload,
        sandbox: true,
        contextIsolation: true,
        nodeIntegration: false,
        spellcheck: false,
      },
    });
    if (saved?.isMaximized) window.maximize();

    window.on('close', () =>
      store.update({ window: { ...window.getNormalBounds(), isMaximized: window.isMaximized() } }),
    );
    window.on('closed', () => (this.#window = null));
    window.webContents.on('render-process-gone', (_event, { reason }) => {
      log.error(`The page is gone (${reason}). Reloading it.`);
      setTimeout(() => this.#window?.webContents.reload(), RELOAD_DELAY);
    });
    window
      .loadURL(origin + route)
      .catch((error: unknown) => log.error(`The page did not load: ${String(error)}`));
    return window;
  }
}
