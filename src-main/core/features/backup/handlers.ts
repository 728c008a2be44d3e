import type { SavedFile } from '#shared/domain/model.ts';
import { formatUtcDay } from '#shared/time/time.ts';
import type { Core } from '#core/app/core.ts';
import { commandLine } from '#core/features/downloads/command-line.ts';
import type { HandlersOf } from '#core/app/handlers.ts';
import type { Host } from '#core/base/host.ts';
import type { Kiosk } from '#core/features/kiosk/kiosk.ts';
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
