import { join, resolve } from 'node:path';
import { requireFeatureOf } from '#shared/contract/call.ts';
import { downloadCalls } from '#shared/contract/calls/downloads.ts';
import {
  BLANK_REQUEST,
  downloadRequestSchema,
  type DownloadRequest,
  type PlatformItem,
  type PlatformJob,
} from '#shared/domain/downloads.ts';
import { hasCode, messageOf, SeicheError } from '#shared/domain/errors.ts';
import { isEnded, isFileJob, isPassedOver } from '#shared/domain/jobs.ts';
import { glosKey } from '#shared/domain/platform-key.ts';
import { plural } from '#shared/text/text.ts';
import { SECOND } from '#shared/time/time.ts';
import type { LibraryCore } from '#core/app/library-core.ts';
import { prepareThread } from '#core/base/workers.ts';
import { addJob, draftJob, lockOf } from '#core/features/downloads/jobs.ts';
import { requireReplaceable } from '#core/features/downloads/one-file.ts';
import { checkRequest, platformsOf } from '#core/features/downloads/request.ts';
import { runJob } from '#core/features/downloads/run-job.ts';
import { isNamed } from '#core/library/choose-series.ts';
import { sourceOf } from '#core/library/library.ts';
import { EXIT } from '#main/launch/flags.ts';
import { splitNames, type parseOneFile } from '../options/arguments.ts';
import { tuneGarbageCollector } from '../garbage-collector.ts';
import { watchForInterruption } from '../interruption.ts';
import { findLakes, findPlatforms, findTypes, sourcesOfReferences, withLibrary } from '../library.ts';
import { downloadJson, tellItem, tellSummary } from '../output/download-report.ts';
import { print, printJson, tell, warn } from '../output/terminal.ts';
import { ProgressBar } from '../output/progress-bar.ts';
import { findSources, titlesOf, type SourceFlags } from '../sources.ts';
import { suggest } from '../suggest.ts';
import { readSettings } from '../settings.ts';

type DownloadFlags = SourceFlags &
  Partial<Omit<DownloadRequest, 'platformKeys' | 'parameters' | 'lake' | 'sources' | 'types' | 'oneFile'>> & {
    oneFile?: ReturnType<typeof parseOneFile>;
    json?: boolean;
    type?: string[];
    lake?: string[];
    out: string;
    parameter?: string[];
    unblock?: boolean;
  };

const UNBLOCK_HINT = 'Seiche will send it nothing more until you run this again with --unblock.';

export async function download(flags: DownloadFlags, references: string[]): Promise<number> {
  const inOrder = (numbers?: number[] | null): number[] | null => numbers?.toSorted((a, b) => a - b) ?? null;
  const { name: oneFile = null, format = flags.format } = flags.oneFile ?? {};
  if (format !== (flags.format ?? format))
    throw new SeicheError('invalid-input', `--one-file ends in .${format}, and --format is ${flags.format}.`);
  // Parsing drops the flags that are no part of a request.
  const unresolved = downloadRequestSchema.parse({
    ...BLANK_REQUEST,
    layout: oneFile === null ? 'wide' : 'long',
    ...flags,
    oneFile,
    format: format ?? 'csv',
    parameters: flags.parameter ?? null,
    months: inOrder(flags.months),
    qartod: inOrder(flags.qartod),
  });
  checkRequest({
    ...unresolved,
    types: flags.type ?? null,
    platformKeys: references.map((_, index) => glosKey(index)),
  });
  if (flags.refresh && flags.offline)
    throw new SeicheError('invalid-input', '--refresh needs the portal, so it cannot go with --offline.');
  if (flags.format === 'netcdf' && flags.layout === 'long')
    warn('NetCDF has one layout, so --layout has no effect.');
  requireFeatureOf(downloadCalls['downloads.start'], (await readSettings(flags)).label);

  const prepare = (core: LibraryCore): string[] => {
    // Before the sync, which a ban would stop too.
    if (flags.unblock) core.storage.bans.liftAll();
    return sourcesToAsk(core, flags, references);
  };
  return withLibrary(flags, prepare, async (core, sourceIds) => {
    if (!core.catalog.hasSeries(sourceIds))
      throw new SeicheError('no-data', 'The library has no parameters yet.');
    const platforms = core.catalog.platforms();
    const lakes = findLakes(platforms, flags.lake ?? []);
    const request = {
      ...unresolved,
      lake: lakes.length > 1 ? lakes : (lakes[0] ?? null),
      ...(flags.lake && { sources: findSources(core, flags.source) }),
      types: flags.type ? findTypes(platforms, flags.type) : null,
      platformKeys: findPlatforms(platforms, references).map(({ platformKey }) => platformKey),
    };

    try {
      const parameters = await findParameters(core, request);
      const job = await jobFor(core, { ...request, parameters }, resolve(flags.out));
      const ended = await runToEnd(core, job, flags.json ? undefined : print);
      const exitCode = tellWhatSourcesOwe(core, sourceIds) ? EXIT.failed : ended;
      if (flags.json) printJson(downloadJson(core, job, exitCode === EXIT.done));
      return exitCode;
    } catch (error) {
      if (!hasCode(error, 'blocked')) throw error;
      throw new SeicheError('blocked', `${messageOf(error)} ${UNBLOCK_HINT}`);
    }
  });
}

function sourcesToAsk(core: LibraryCore, flags: DownloadFlags, references: readonly string[]): string[] {
  const [named, chosen] = [sourcesOfReferences(core, references), findSources(core, flags.source)];
  if (flags.lake) return [...new Set([...named, ...chosen])];
  // Passed over in silence, --source ndbc would seem to have made 45004 mean NDBC's record.
  if (flags.source && !named.every((sourceId) => chosen.includes(sourceId)))
    throw new SeicheError(
      'invalid-input',
      "--source chooses among a lake's platforms. Name another source's platform by its key, such as ndbc:45005.",
    );
  return named;
}

/** Gives whether a source never listed its platforms, so that the download could not even ask for them. */
function tellWhatSourcesOwe(core: LibraryCore, sourceIds: readonly string[]): boolean {
  const bans = core.storage.bans.all();
  const banned = sourceIds.length > 1 ? sourceIds.flatMap((sourceId) => bans.get(sourceId) ?? []) : [];
  for (const ban of banned) warn(`${ban} ${UNBLOCK_HINT}`);
  const unlisted = core.syncer
    .status(sourceIds)
    .sources.filter(({ id, syncedAt }) => syncedAt === null && core.catalog.platforms([id]).length === 0)
    .map(({ id }) => id);
  if (unlisted.length > 0)
    tell(
      `error: The download has nothing of ${titlesOf(core, unlisted)}, whose platforms are not in the library yet.`,
    );
  return unlisted.length > 0;
}

/** A name that the portal does not list may be an archive column, so the archive is checked first. */
async function findParameters(core: LibraryCore, request: DownloadRequest): Promise<string[] | null> {
  const { catalog, isOffline, signal } = core;
  const platforms = request.parameters ? platformsOf(catalog, request) : [];
  const known = platforms.flatMap(({ platformKey }) => catalog.series(platformKey));
  const isKnown = (name: string): boolean => known.some((series) => isNamed(series, name));
  const names = (): string[] | null => request.parameters && splitNames(request.parameters, isKnown);
  const firstUnknown = (): string | undefined => names()?.find((name) => !isKnown(name));

  const unlisted = firstUnknown();
  if (
    unlisted !== undefined &&
    !isOffline &&
    platforms.filter(({ platformKey }) => 'describe' in sourceOf(core, platformKey)).length > 1
  )
    tell(
      `The portal lists no "${unlisted}". Looking in the archives of ${plural(platforms.length, 'platform')}.`,
    );

  let failure: Error | undefined;
  for (const { platformKey } of isOffline ? [] : platforms) {
    if (firstUnknown() === undefined) break;
    await sourceOf(core, platformKey)
      .describe?.(platformKey, { priority: 'bulk', signal, retries: failure ? 0 : 2 })
      .catch((error: unknown) => {
        if (!(error instanceof SeicheError) || error.code === 'blocked') throw error;
        failure = error;
      });
    known.push(...catalog.series(platformKey));
  }
  const unknown = firstUnknown();
  if (unknown === undefined) return names();
  if (failure) throw failure;
  // A title, such as "water temperature", leads to the standard name, which takes all depths.
  const choices = known.flatMap(({ name, standardName, title }) => [
    { name: standardName ?? name, aliases: [title] },
    { name, aliases: [] },
  ]);
  const hint = suggest(
    unknown,
    choices,
    ({ name, aliases }) => [name, ...aliases],
    ({ name }) => name,
  );
  throw new SeicheError(
    'invalid-input',
    `No chosen platform has a parameter "${unknown}". ${hint ?? 'See seiche parameters.'}`,
  );
}

/** The same command run again takes over its unfinished job. Every file is written anew, so none is stale. */
async function jobFor(core: LibraryCore, request: DownloadRequest, folder: string): Promise<PlatformJob> {
  const draft = draftJob(core, request, folder, 'command');
  await requireReplaceable(core, draft);
  const earlier = core.storage.jobs.findCommand(folder, request);
  if (!earlier || isFileJob(earlier) || earlier.state === 'done') return addJob(core, draft);

  // A refresh that was interrupted goes on. One that reached its end begins again.
  const wasRefreshing = ({ platformKey }: PlatformItem): boolean =>
    !isEnded(earlier) && earlier.items.some((item) => item.platformKey === platformKey && item.isRefreshing);
  const items = draft.items.map((item) => ({ ...item, isRefreshing: wasRefreshing(item) }));
  return { ...earlier, command: draft.command, items };
}

async function runToEnd(
  core: LibraryCore,
  job: PlatformJob,
  onFile?: (path: string) => void,
): Promise<number> {
  const release = await lockOf(core, job.id)
    .acquire(AbortSignal.timeout(SECOND))
    .catch(() =>
      Promise.reject(new SeicheError('internal', 'Another Seiche is already running this download.')),
    );
  const { signal } = watchForInterruption('Stopped. Run the same command to go on from here.');
  const bar = new ProgressBar();
  const printed = new Set<string>();
  prepareThread();
  tuneGarbageCollector();

  try {
    await runJob(core, job, {
      signal,
      waitsForNetwork: false,
      onProgress: (progress) => bar.show(progress),
      onItemEnded: (item, index) => {
        bar.clear();
        if (!isPassedOver(job, item)) tellItem(job, item, index);
        // A file that had to be written again is printed once.
        for (const name of item.files.filter((each) => !printed.has(each))) {
          onFile?.(join(job.folder, name));
          printed.add(name);
        }
      },
    });
  } catch (error) {
    bar.clear();
    core.storage.jobs.update({ ...job, state: 'paused' });
    if (!signal.aborted) throw error;
    tell(messageOf(signal.reason));
    return EXIT.failed;
  } finally {
    release();
  }

  return tellSummary(job, core.isSimulated);
}
