import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { MOST_FILES } from '#shared/contract/calls/datasets.ts';
import type { CallInput, CallOutput, HandlersOf } from '#shared/contract/contract.ts';
import type { FileJob } from '#shared/domain/downloads.ts';
import { SeicheError } from '#shared/domain/errors.ts';
import { filesOf } from '#shared/domain/jobs.ts';
import { plural } from '#shared/text/text.ts';
import type { Host } from '#core/base/host.ts';
import { offlineError } from '#core/base/http/exchange.ts';
import { createPacer, mapInTurns } from '#core/base/pacer.ts';
import { readDataset, readFiles, requireAnswer } from '#core/features/datasets/cache.ts';
import { interactiveAccess, sourceOf, type Library } from '#core/library/library.ts';
import { commandFor } from './command-line.ts';
import type { DownloadContext } from './context.ts';
import { JobQueue } from './job-queue.ts';
import { draftJob, prepareFolder } from './jobs.ts';
import { requireReplaceable } from './one-file.ts';
import { platformsOf } from './request.ts';
import { KeptFolders } from './update/kept-folders.ts';

/** Also takes up the jobs that the last run left unfinished. */
export function downloadHandlers(
  context: DownloadContext,
  host: Host,
  { isKiosk }: { isKiosk: boolean },
): HandlersOf<'downloads' | 'archive'> {
  const { storage, emit } = context;
  const queue = new JobQueue(context, host);
  queue.advance();
  const kept = new KeptFolders(context);
  if (context.label.features.downloadData && !isKiosk) kept.watch();
  // The page never names a folder in a request: files go only where the user has chosen through the host.
  const folder = (): string => storage.profile.downloadFolder() ?? join(host.downloadsFolder, 'Seiche');

  return {
    'archive.describe': async ({ platformKey }) => {
      const info = await sourceOf(context, platformKey).describe?.(
        context.catalog.platform(platformKey).platformKey,
        interactiveAccess(context),
      );
      return info ? { first: info.first, last: info.last } : null;
    },
    'archive.unblock': () => {
      storage.bans.liftAll();
      queue.advance();
    },

    'downloads.parameters': (scope) => parameterChoices(context, scope),
    'downloads.preview': (request) => ({ folder: folder(), command: commandFor(context, request, folder()) }),
    'downloads.chooseFolder': async ({ typed }) => {
      const chosen = await host.chooseFolder(folder(), typed);
      if (chosen !== null) storage.profile.setDownloadFolder(chosen);
      emit({ type: 'changed', what: 'downloads' });
    },
    'downloads.start': async (request) => {
      const job = draftJob(context, request, folder(), 'app');
      await requireReplaceable(context, job);
      return { id: queue.add(job) };
    },
    'downloads.startFiles': async ({ id, names }) => ({
      id: queue.add(await draftFileJob(context, id, names, folder())),
    }),
    'downloads.get': ({ id }) => {
      const job = storage.jobs.find(id);
      return job ? queue.listed(job) : null;
    },
    'downloads.list': (asked) => ({
      jobs: queue.list(asked?.ended),
      history: storage.jobs.history(),
      folders: kept.list(),
      ban: [...storage.bans.all().values()].join(' ') || null,
    }),
    'downloads.control': ({ id, action }) => queue.control(id, action),
    'downloads.clearHistory': () => queue.clearHistory(),
    'downloads.reveal': ({ id }) => {
      const job = queue.find(id);
      const files = filesOf(job).map((name) => join(job.folder, name));
      const path = [...files, job.folder].find((candidate) => existsSync(candidate));
      if (!path) throw new SeicheError('not-found', `${job.folder} has been moved or deleted.`);
      return host.revealFile(path);
    },
    'downloads.keepFolder': async ({ id, typed }) => {
      const chosen = id === undefined ? await host.chooseFolder(folder(), typed) : queue.find(id).folder;
      if (chosen !== null) await kept.keep(chosen);
    },
    'downloads.controlFolder': async ({ folder: path, action }) => {
      if (action === 'release') kept.release(path);
      else if (action === 'update') kept.updateNow(path);
      else await host.revealFile(join(kept.require(path), 'datapackage.json'));
    },
  };
}

/** Lists the standard names that a download can be narrowed to, each with all its depths. */
async function parameterChoices(
  { catalog, signal }: Library,
  scope: CallInput<'downloads.parameters'>,
): Promise<CallOutput<'downloads.parameters'>> {
  const platforms = platformsOf(catalog, scope);
  const series = await mapInTurns(
    platforms,
    ({ platformKey }) => catalog.series(platformKey),
    createPacer(signal),
  );
  const choices = new Map(
    series
      .flat()
      .map(({ name, standardName, title, group }) => [
        standardName ?? name,
        { name: standardName ?? name, title, group },
      ]),
  );
  return [...choices.values()];
}

/** A job for the named files of a dataset, or for all of them, ready for the store. */
async function draftFileJob(
  context: DownloadContext,
  catalogId: string,
  names: readonly string[] | null,
  folder: string,
): Promise<Omit<FileJob, 'id'>> {
  if (context.isOffline) throw offlineError();
  const { title, portalId } = requireAnswer(await readDataset(context, catalogId));
  const listed = requireAnswer(await readFiles(context, portalId));
  const wanted = names && new Set(names);
  const files = listed.filter(({ name }) => wanted?.has(name) ?? true);
  if (wanted && files.length < wanted.size)
    throw new SeicheError('not-found', 'This dataset no longer lists that file.');
  if (portalId === null || files.length === 0) throw new SeicheError('no-data', 'This dataset has no files.');
  if (files.length > MOST_FILES)
    throw new SeicheError('invalid-input', `One download can have at most ${plural(MOST_FILES, 'file')}.`);
  prepareFolder(folder);

  return {
    title,
    request: { catalogId, portalId },
    folder,
    origin: 'app',
    state: 'queued',
    createdAt: context.clock(),
    items: files.map((file) => ({
      ...file,
      state: 'pending',
      draftId: randomUUID(),
      received: 0,
      version: null,
      files: [],
      stamps: [],
      shortfalls: [],
      notes: [],
    })),
  };
}
