import { randomUUID } from 'node:crypto';
import { MOST_FILES } from '#shared/contract/calls/datasets.ts';
import type { FileJob } from '#shared/domain/downloads.ts';
import { SeicheError } from '#shared/domain/errors.ts';
import { plural } from '#shared/text/text.ts';
import { offlineError } from '#core/base/http/exchange.ts';
import { readDataset, readFiles, requireAnswer } from '#core/features/datasets/cache.ts';
import type { DownloadContext } from '../context.ts';
import { prepareFolder } from '../jobs.ts';

/** A job for the named files of a dataset, or for all of them, ready for the store. */
export async function draftFileJob(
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
  prepareFolder(folder, { hasManifest: false });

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
