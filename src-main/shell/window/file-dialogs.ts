import { dirname, extname, join } from 'node:path';
import { dialog, shell } from 'electron';
import type { ShellSide } from '../core-host/core-link.ts';
import { downloadsFolder } from '../os/downloads-folder.ts';
import type { ShellStore } from '../os/shell-store.ts';
import type { MainWindow } from './main-window.ts';

export function createFileDialogs(
  window: MainWindow,
  store: ShellStore,
): Pick<ShellSide, 'chooseSavePath' | 'chooseFolder' | 'chooseFile' | 'revealFile'> {
  return {
    chooseSavePath: async (suggestedName) => {
      if (!window.current) return null;
      const extension = extname(suggestedName).slice(1);
      const { canceled, filePath } = await dialog.showSaveDialog(window.current, {
        // Electron's dialogs do not remember their last folder.
        defaultPath: join(store.read().exportFolder ?? downloadsFolder(), suggestedName),
        filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
        properties: ['createDirectory', 'showOverwriteConfirmation'],
      });
      if (canceled || !filePath) return null;
      store.update({ exportFolder: dirname(filePath) });
      return filePath;
    },
    chooseFolder: async (current) => {
      if (!window.current) return null;
      const { canceled, filePaths } = await dialog.showOpenDialog(window.current, {
        defaultPath: current,
        properties: ['openDirectory', 'createDirectory'],
      });
      return canceled ? null : (filePaths[0] ?? null);
    },
    chooseFile: async () => {
      if (!window.current) return null;
      const { canceled, filePaths } = await dialog.showOpenDialog(window.current, {
        defaultPath: store.read().exportFolder ?? downloadsFolder(),
        properties: ['openFile'],
      });
      return canceled ? null : (filePaths[0] ?? null);
    },
    revealFile: (path) => shell.showItemInFolder(path),
  };
}
