import { basename, dirname, join, resolve } from 'node:path';
import { requireFeatureOf } from '#shared/contract/call.ts';
import { downloadCalls } from '#shared/contract/calls/downloads.ts';
import { messageOf, SeicheError } from '#shared/domain/errors.ts';
import {
  openFolder,
  summarizeUpdates,
  updateFolder,
  type FileUpdate,
} from '#core/features/downloads/update/update-folder.ts';
import { EXIT, type CommonFlags } from '#main/launch/flags.ts';
import { tuneGarbageCollector } from '../garbage-collector.ts';
import { watchForInterruption } from '../interruption.ts';
import { withCore } from '../library.ts';
import { print, printJson, tell } from '../output/terminal.ts';
import { ProgressBar } from '../output/progress-bar.ts';
import { readSettings } from '../settings.ts';

type UpdateFlags = CommonFlags & { json?: boolean; refresh?: boolean; unblock?: boolean };

export async function update(flags: UpdateFlags, [path = '']: string[]): Promise<number> {
  const folder = resolve(basename(path) === 'datapackage.json' ? dirname(path) : path);
  if (flags.refresh && flags.offline)
    throw new SeicheError('invalid-input', '--refresh needs the portal, so it cannot go with --offline.');
  requireFeatureOf(downloadCalls['downloads.keepFolder'], (await readSettings(flags)).label);
  await openFolder(folder);

  return withCore(flags, async (core) => {
    if (flags.unblock) core.storage.bans.liftAll();
    const { signal } = watchForInterruption('Stopped. Every file is whole. Run the same command to go on.');
    const bar = new ProgressBar();
    const onFile = ({ files, state, notes, problems }: FileUpdate): void => {
      bar.clear();
      tell(`${files.join(', ') || 'A platform with no file yet'}: ${state}`);
      for (const line of [...problems, ...notes]) tell(`  ${line}`);
      if (!flags.json && (state === 'new' || state === 'updated'))
        for (const name of files) print(join(folder, name));
    };
    tuneGarbageCollector();

    let updates: FileUpdate[];
    try {
      updates = await updateFolder(core, folder, {
        signal,
        refresh: flags.refresh ?? false,
        onProgress: (progress) => bar.show(progress),
        onFile,
      });
    } catch (error) {
      if (!signal.aborted) throw error;
      tell(messageOf(signal.reason));
      return EXIT.failed;
    } finally {
      bar.clear();
    }

    const isComplete = updates.every(({ problems }) => problems.length === 0);
    tell(summarizeUpdates(updates));
    if (!isComplete) tell('error: The folder is not wholly up to date.');
    if (flags.json) {
      const downloads = updates.map((each) => ({
        ...each,
        files: each.files.map((name) => join(folder, name)),
      }));
      printJson({ folder, complete: isComplete, simulated: core.isSimulated, downloads });
    }
    return isComplete ? EXIT.done : EXIT.failed;
  });
}
