import { resolve } from 'node:path';
import { SeicheError } from '#shared/domain/errors.ts';
import { backUp } from '#core/features/backup/back-up.ts';
import type { DataFolder } from '#core/features/backup/data-folder.ts';
import { restore } from '#core/features/backup/restore.ts';
import { KIOSK_FILES } from '#core/features/kiosk/file-names.ts';
import { copyFolder, isReadOnly } from '#core/store/read-only-folder.ts';
import { PROFILE_FILE } from '#core/store/storage.ts';
import { EXIT, type CommonFlags } from '#main/launch/flags.ts';
import { LOCK_FOLDER } from '#main/launch/start-core.ts';
import { watchForInterruption } from '../interruption.ts';
import { print, tell, warn } from '../output/terminal.ts';
import { readSettings } from '../settings.ts';

export async function backupCommand(flags: CommonFlags, [file = '']: string[]): Promise<number> {
  const data = await dataFolderOf(flags);
  const copy = isReadOnly(data.folder)
    ? await copyFolder(data.folder, [PROFILE_FILE, ...Object.values(KIOSK_FILES)], LOCK_FOLDER)
    : null;
  const { summary, warnings } = await backUp(
    { ...data, folder: copy?.folder ?? data.folder },
    resolve(file),
  ).finally(copy?.remove);
  warnings.forEach(warn);
  tell(summary);
  print(resolve(file));
  return EXIT.done;
}

export async function restoreCommand(flags: CommonFlags, [file = '']: string[]): Promise<number> {
  const data = await dataFolderOf(flags);
  if (isReadOnly(data.folder))
    throw new SeicheError('storage-failed', `Cannot restore into ${data.folder}, which can only be read.`);
  for (const sentence of await restore(data, resolve(file))) print(sentence);
  return EXIT.done;
}

async function dataFolderOf(flags: CommonFlags): Promise<DataFolder> {
  const { folder, isDemo } = await readSettings(flags);
  // Ctrl+C stops the work between two series, so that the scratch files are still removed.
  const { signal } = watchForInterruption('Stopped. Nothing is lost: run the same command again.');
  return { folder, lockFolder: LOCK_FOLDER, isSimulated: isDemo, clock: Date.now, signal };
}
