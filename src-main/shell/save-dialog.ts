import { dirname, extname, join } from 'node:path';
import { app, dialog, shell } from 'electron';
import { SeicheError } from '#shared/errors.ts';
import type { ShellSide } from './core-link.ts';
import type { MainWindow } from './main-window.ts';
import type { ShellStore } from './shell-store.ts';

export function createSaveDialog(
  window: MainWindow,
  store: ShellStore,
): Pick<ShellSide, 'chooseSavePath' | 'revealFile'> {
  const chosen = new Set<string>();
  return {
    chooseSavePath: async (suggestedName) => {
      if (!window.current) return null;
      const extension = extname(suggestedName).slice(1);
      const { canceled, filePath } = await dialog.showSaveDialog(window.current, {
        // Electron's dialogs do not remember their last folder.
        defaultPath: join(store.read().exportFolder ?? app.getPath('downloads'), suggestedName),
        filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
        properties: ['createDirectory', 'showOverwriteConfirmation'],
      });
      if (canceled || !filePath) return null;
      store.update({ exportFolder: dirname(filePath) });
      chosen.add(filePath);
      return filePath;
    },
    revealFile: (path) => {
      if (!chosen.has(path))
        throw new SeicheError('invalid-input', 'Seiche shows only files that it has saved.');
      shell.showItemInFolder(path);
    },
  };
}
