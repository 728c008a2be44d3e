import { Menu, nativeImage, Tray, type NativeImage } from 'electron';
import type { Glance } from '#shared/contract/calls/desktop.ts';
import type { Label } from '#shared/domain/label.ts';
import { MINUTE } from '#shared/time/time.ts';
import icon from '#resources/icons/seiche.png?asset';
import { trayMenu, type TrayActions } from './tray-menu.ts';

interface TrayOptions extends TrayActions {
  label: Label;
  /** Null while the core cannot answer. */
  readGlance: () => Promise<Glance | null>;
}

const ICON_SIZE = process.platform === 'linux' ? 24 : 16;

/** The favorites' readings in the system's tray. */
export class AppTray {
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
