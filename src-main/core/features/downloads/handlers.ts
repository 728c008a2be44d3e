import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { SeicheError } from '#shared/domain/errors.ts';
import { filesOf } from '#shared/domain/jobs.ts';
import type { Core } from '#core/app/core.ts';
import type { HandlersOf } from '#core/app/handlers.ts';
import type { Host } from '#core/base/host.ts';
import { interactiveAccess } from '#core/library/selections.ts';
import { commandFor } from './command-line.ts';
import { draftFileJob } from './files/file-job.ts';
import { JobQueue } from './job-queue.ts';
import { draftJob } from './jobs.ts';
import { parameterChoices } from './parameter-choices.ts';

/** Also takes up the jobs that the last run left unfinished. */
export function downloadHandlers(core: Core, host: Host): HandlersOf<'downloads' | 'archive'> {
  const { storage, emit } = core;
  const queue = new JobQueue(core, host);
  queue.advance();
  // The page never names a folder in a request: files go only where the user has chosen through the host.
  const folder = (): string => storage.profile.downloadFolder() ?? join(host.downloadsFolder, 'Seiche');

  return {
    'archive.describe': async ({ platformKey }) => {
      const info = await core.archive?.describe(
        core.catalog.platform(platformKey).platformKey,
        interactiveAccess(core),
      );
      return info ? { first: info.first, last: info.last } : null;
    },
    'archive.unblock': () => {
      storage.archives.setBan(null);
      queue.advance();
    },

    'downloads.parameters': (scope) => parameterChoices(core, scope),
    'downloads.preview': (request) => ({ folder: folder(), command: commandFor(core, request, folder()) }),
    'downloads.chooseFolder': async ({ typed }) => {
      const chosen = await host.chooseFolder(folder(), typed);
      if (chosen !== null) storage.profile.setDownloadFolder(chosen);
      emit({ type: 'changed', what: 'downloads' });
    },
    'downloads.start': (request) => ({ id: queue.add(draftJob(core, request, folder(), 'app')) }),
    'downloads.startFiles': async ({ id, names }) => ({
      id: queue.add(await draftFileJob(core, id, names, folder())),
    }),
    'downloads.list': () => ({ jobs: queue.list(), ban: storage.archives.ban() }),
    'downloads.control': ({ id, action }) => queue.control(id, action),
    'downloads.clearHistory': () => queue.clearHistory(),
    'downloads.reveal': ({ id }) => {
      const job = queue.find(id);
      const files = filesOf(job).map((name) => join(job.folder, name));
      const path = [...files, job.folder].find((candidate) => existsSync(candidate));
      if (!path) throw new SeicheError('not-found', `${job.folder} has been moved or deleted.`);
      return host.revealFile(path);
    },
  };
}
