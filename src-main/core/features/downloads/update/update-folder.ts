// Brings a folder of downloads up to date, from nothing but its own data package.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { DownloadRequest, PlatformItem, Progress } from '#shared/domain/downloads.ts';
import { SeicheError } from '#shared/domain/errors.ts';
import { OVERLAP } from '#shared/domain/jobs.ts';
import { areTwins } from '#shared/domain/twins.ts';
import { listNames, plural } from '#shared/text/text.ts';
import { createPacer, mapInTurns } from '#core/base/pacer.ts';
import { unique } from '#core/base/unique.ts';
import { holdingUpdates } from '#core/base/update-hold.ts';
import { DataPackage } from '#core/export/data-package.ts';
import { resourceOf } from '#core/export/package-entries.ts';
import { optionsOf } from '#core/export/deliveries.ts';
import { withoutPart } from '#core/export/file-names.ts';
import { overlapsAmong } from '#core/export/overlaps.ts';
import { findDownloads, type Download } from '#core/export/recorded.ts';
import { logChanges } from '#core/export/renewal/change-log.ts';
import { CHANGE_KINDS, countChanges, type ChangeKind } from '#core/export/renewal/changes.ts';
import { findSource } from '#core/library/library.ts';
import type { DownloadContext, FolderContext } from '../context.ts';
import { draftJob, prepareFolder } from '../jobs.ts';
import { itemRunner, settleItem, type RunOptions } from '../run-item.ts';
import { writePlatform } from '../write-platform.ts';
import { refusalToUpdate, sourceIdsOf } from './trust.ts';
import { updateDownload } from './update-download.ts';

export interface FileUpdate extends Record<ChangeKind, number> {
  /** Names within the folder. None for a new platform that could not be had. */
  files: string[];
  state: 'new' | 'updated' | 'unchanged' | 'failed';
  notes: string[];
  problems: string[];
}

export interface UpdateOptions {
  signal: AbortSignal;
  /** Fetch again what the library already holds. */
  refresh?: boolean;
  onProgress: (progress: Progress) => void;
  onFile?: (update: FileUpdate) => void;
}

const NO_CHANGE = { added: 0, revised: 0, reflagged: 0, removed: 0, notes: [] };

/** Throws if the folder records no download of Seiche's. */
export async function openFolder(folder: string): Promise<DataPackage> {
  if (!existsSync(folder))
    throw new SeicheError('not-found', `${folder} has been moved or deleted, or never was.`);
  const dataPackage = await new DataPackage(folder).refresh();
  if (!dataPackage.listed.some(({ isDownload }) => isDownload))
    throw new SeicheError('not-found', `${folder} has no datapackage.json with downloads of Seiche's.`);
  return dataPackage;
}

/** A folder's downloads, and the names of Seiche's files in it that this release cannot read. */
async function readDownloads(
  { listed }: DataPackage,
  signal: AbortSignal,
): Promise<{ downloads: Download[]; unread: string[] }> {
  const own = listed.filter(({ isDownload }) => isDownload);
  const byFile = Map.groupBy(own, ({ path }) => withoutPart(path ?? ''));
  const found = await mapInTurns(
    byFile.values(),
    (parts) => findDownloads(parts.map(resourceOf)),
    createPacer(signal),
  );
  const downloads = found.flat();
  const read = new Set(downloads.flatMap(({ parts }) => parts.map(({ path }) => path)));
  return { downloads, unread: own.map(({ path }) => String(path)).filter((path) => !read.has(path)) };
}

/** Rejects only when aborted, or for a folder that cannot be used. One file's failure does not stop the others. */
export async function updateFolder(
  outer: DownloadContext,
  folder: string,
  options: UpdateOptions,
): Promise<FileUpdate[]> {
  const { signal, refresh = false } = options;
  const dataPackage = await openFolder(folder);
  const context = { ...outer, dataPackage };
  const { downloads, unread } = await readDownloads(dataPackage, signal);
  prepareFolder(folder);
  const updates: FileUpdate[] = [];
  const tell = (update: FileUpdate): void => {
    updates.push(update);
    options.onFile?.(update);
  };
  const fail = (files: string[], problems: string[]): void =>
    tell({ ...NO_CHANGE, files, state: 'failed', problems });
  const namesOf = ({ parts }: Download): string[] => parts.map(({ path }) => path);

  for (const name of unread)
    fail([name], ['Its entry in datapackage.json cannot be read. A newer Seiche may have written it.']);
  const present = downloads.filter((download) =>
    namesOf(download).some((name) => existsSync(join(folder, name))),
  );
  const overlapping = overlapsAmong(present);
  const trusted = newestOfEach(downloads).filter((download) => {
    // A file that was deleted so that no row comes twice must not come back.
    if (!present.includes(download) && overlapping(download).length > 0) return false;
    const refusal = refusalToUpdate(context, download);
    if (refusal !== null) fail(namesOf(download), [refusal]);
    return refusal === null;
  });
  const lakes = lakesOf(context, trusted);
  const sourceIds = new Set([...trusted.flatMap(sourceIdsOf), ...lakes.flatMap(({ sources }) => sources)]);
  const syncFailures = await syncSources(context, [...sourceIds]);

  // Once a source is out of reach, its other files need not each wait a minute to find that out.
  const unreachable = new Set<string>();
  const optionsAt = (step: number): RunOptions => ({
    signal,
    unreachable,
    waitsForNetwork: false,
    onProgress: (progress) =>
      options.onProgress({
        ...progress,
        fraction: (step + progress.fraction) / (trusted.length + lakes.length),
        timeLeft: null,
      }),
  });
  const explain = (error: unknown): string => {
    signal.throwIfAborted();
    return context.report(error).message;
  };

  const updateAll = async (): Promise<void> => {
    for (const [step, download] of trusted.entries()) {
      const problems: string[] = [];
      try {
        const asked = { ...download, request: { ...download.request, refresh } };
        const { files, changes, isWritten, notes } = await updateDownload(
          context,
          folder,
          asked,
          optionsAt(step),
          problems,
        );
        const others = overlapping(download).flatMap(namesOf);
        if (others.length > 0) notes.push(`${OVERLAP} some of these values are in ${listNames(others)} too.`);
        const [added = 0, revised = 0, reflagged = 0, removed = 0] = CHANGE_KINDS.map((kind) =>
          countChanges(changes, kind),
        );
        tell({
          files,
          state: isWritten ? 'updated' : 'unchanged',
          added,
          revised,
          reflagged,
          removed,
          notes,
          problems,
        });
      } catch (error) {
        const unsynced =
          problems.length > 0 ? [] : sourceIdsOf(download).flatMap((id) => syncFailures.get(id) ?? []);
        fail(namesOf(download), [explain(error), ...problems, ...unsynced]);
      }
    }
    for (const [index, request] of lakes.entries()) {
      try {
        for await (const update of addNewcomers(
          context,
          folder,
          request,
          downloads,
          optionsAt(trusted.length + index),
        ))
          tell(update);
      } catch (error) {
        fail([], [explain(error)]);
      }
    }
  };
  await holdingUpdates(context, signal, () => dataPackage.inBulk(context, signal, updateAll));
  return updates;
}

/** A request has several files where one was changed or is incomplete. The last whole one is the one in use. */
function newestOfEach(downloads: readonly Download[]): Download[] {
  const keyOf = ({ request, isSimulated, platforms }: Download): string =>
    JSON.stringify(
      request.oneFile === null
        ? [
            request,
            isSimulated,
            Object.values(platforms[0]?.servers ?? {})
              .filter(Boolean)
              .at(-1),
          ]
        : [request.oneFile, request.format],
    );
  const isWhole = ({ parts }: Download): boolean => parts.every(({ path }) => !/_incomplete[._]/.test(path));
  return [...Map.groupBy(downloads, keyOf).values()].flatMap(
    (same) => same.findLast(isWhole) ?? same.at(-1) ?? [],
  );
}

/** The requests of whole lakes whose platforms have a file each. */
function lakesOf(context: DownloadContext, downloads: readonly Download[]): DownloadRequest[] {
  const requests = downloads.flatMap(({ request, lake }) => {
    const sources = lake?.sources.filter((id) => findSource(context, id)) ?? [];
    return lake && sources.length > 0 ? { ...request, ...lake, sources, platformKeys: [] } : [];
  });
  return unique(requests);
}

/** Gives why a source's catalog could not be had, by source. */
async function syncSources(
  { syncer, isOffline }: DownloadContext,
  sourceIds: string[],
): Promise<Map<string, string>> {
  if (isOffline) return new Map(sourceIds.map((id) => [id, 'Seiche is offline.']));
  await Promise.all(sourceIds.map((sourceId) => syncer.sync({ force: false, sourceId, isBrief: true })));
  return new Map(syncer.status(sourceIds).failures.map(({ source, message }) => [source, message]));
}

/** Downloads those of a lake's platforms that have no file yet: new ones, and those that failed or had no values. */
async function* addNewcomers(
  context: FolderContext,
  folder: string,
  request: DownloadRequest,
  downloads: readonly Download[],
  options: RunOptions,
): AsyncGenerator<FileUpdate> {
  const listed = downloads
    .filter(
      (each) =>
        each.request.oneFile === null && isDeepStrictEqual(optionsOf(each.request), optionsOf(request)),
    )
    .flatMap((each) => each.request.platformKeys);
  const draft = draftJob(context, request, folder, 'command');
  const { catalog } = context;
  const known = listed.filter((key) => catalog.has(key)).map((key) => catalog.platform(key));
  const isNew = ({ platformKey }: PlatformItem): boolean => {
    const platform = catalog.platform(platformKey);
    return !listed.includes(platformKey) && !known.some((other) => areTwins(other, platform));
  };
  const job = { ...draft, id: 0, items: draft.items.filter(isNew) };
  const run = itemRunner(context, job, options);
  for (const item of job.items) {
    const outcome = await run(item, (work, fetched) => writePlatform(context, work, fetched));
    settleItem(item, outcome);
    const { files, values, shortfalls } = outcome;
    const problems = shortfalls.map((text) => `${item.platform}: ${text}`);
    const notes = files.length > 0 ? [`added ${plural(values, 'value')} in a new file`] : [];
    await logChanges(folder, context.clock(), files.join(', '), notes);
    if (files.length > 0) yield { ...NO_CHANGE, files, state: 'new', added: values, notes, problems };
    else if (problems.length > 0) yield { ...NO_CHANGE, files, state: 'failed', problems };
  }
}

/** Such as `Updated 2 files: 5,000 values added, 12 values revised. 3 files had nothing new.` */
export function summarizeUpdates(updates: readonly FileUpdate[]): string {
  const count = (...states: FileUpdate['state'][]): number =>
    updates.filter(({ state }) => states.includes(state)).length;
  const [written, unchanged, failed] = [count('new', 'updated'), count('unchanged'), count('failed')];
  const changes = CHANGE_KINDS.flatMap((kind) => {
    const total = updates.reduce((sum, update) => sum + update[kind], 0);
    return total > 0 ? `${plural(total, 'value')} ${kind}` : [];
  });
  return [
    written > 0 &&
      `Updated ${plural(written, 'file')}${changes.length > 0 ? `: ${changes.join(', ')}` : ''}.`,
    unchanged > 0 && `${plural(unchanged, 'file')} had nothing new.`,
    failed > 0 && `${plural(failed, 'file')} could not be updated.`,
  ]
    .filter(Boolean)
    .join(' ');
}
