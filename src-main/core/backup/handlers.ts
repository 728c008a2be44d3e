import type { SavedFile } from '#shared/model.ts';
import { formatUtcDay } from '#shared/time.ts';
import type { Core } from '../core.ts';
import { commandLine } from '../downloads/command-line.ts';
import type { HandlersOf } from '../handlers.ts';
import type { Host } from '../host.ts';
import type { Kiosk } from '../kiosk/kiosk.ts';
import { backUp } from './back-up.ts';
import { BACKUP_EXTENSION } from './backup-file.ts';
import { restore } from './restore.ts';

export function backupHandlers(
  core: Core,
  host: Host,
  kiosk: Kiosk,
  onSaved: (file: SavedFile) => void,
): HandlersOf<'backup'> {
  const nameOfToday = (): string =>
    `${core.isSimulated ? 'simulated_' : ''}${formatUtcDay(core.clock())}.${BACKUP_EXTENSION}`;

  return {
    'backup.commands': () => ({
      backup: commandLine(['backup', nameOfToday(), ...core.launchFlags]),
      restore: commandLine(['restore', 'FILE', ...core.launchFlags]),
    }),
    'backup.save': async () => {
      let outcome = { summary: '', warnings: [] as string[] };
      const file = await host.saveFile(nameOfToday(), async (path) => {
        outcome = await backUp(core, path);
      });
      if (file) onSaved(file);
      return file && { file, ...outcome };
    },
    'backup.restore': async ({ typed }) => {
      const path = await host.chooseFile(typed);
      if (path === null) return null;
      const sentences = await restore(core, path);
      kiosk.reload();
      core.emit({ type: 'reconnected' });
      return sentences;
    },
  };
}
