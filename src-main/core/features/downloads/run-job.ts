import type { PlatformJob, PlatformItem, Progress } from '#shared/domain/downloads.ts';
import { hasCode, messageOf, SeicheError, type Failure } from '#shared/domain/errors.ts';
import { fractionOf, sourcesOf } from '#shared/domain/jobs.ts';
import { sourceIdOf } from '#shared/domain/platform-key.ts';
import { type Access, retry } from '#core/base/http/retry.ts';
import { holdingUpdates } from '#core/base/update-hold.ts';
import type { DownloadContext } from './context.ts';
import { beginRefresh, fetchPlatform, type PlatformFetch, type PlatformWork } from './fetch-platform.ts';
import { completeJob, describeLeftFiles } from './folder-check.ts';
import { prepareFolder } from './jobs.ts';
import { Meter } from './meter.ts';
import type { Outcome } from './verdict.ts';
import { writePlatform } from './write-platform.ts';

export interface RunOptions {
  signal: AbortSignal;
  /** The app waits for a lost network to return; a command gives up, since it can be run again. */
  waitsForNetwork: boolean;
  /** Called after each wait of a job that would wait for this source for ever. */
  onWaited?: (sourceId: string) => void;
  onProgress: (progress: Progress) => void;
  onItemEnded: (item: PlatformItem, index: number) => void;
}

/** With the backoff, two to three minutes. */
const WAITS_AMONG_SOURCES = 8;

/**
 * Works through a job's pending platforms, saving the job as it goes, and leaves it done or incomplete.
 * It rejects when aborted, or banned by its only source. It keeps no cursor: the library's held ranges say where to go on.
 */
export function runJob(context: DownloadContext, job: PlatformJob, options: RunOptions): Promise<void> {
  return holdingUpdates(context, options.signal, () => runItems(context, job, options));
}

function runItems(context: DownloadContext, job: PlatformJob, options: RunOptions): Promise<void> {
  const { signal, onProgress, onItemEnded } = options;
  const { items } = job;
  const meter = new Meter(fractionOf(job));
  // A job of several sources is not stopped by one of them, and waits for it only a few minutes.
  const isMixed = sourcesOf(job).length > 1;
  const unreachable = new Set<string>();
  const mostWaitsFor = (sourceId: string): number => {
    if (!options.waitsForNetwork || unreachable.has(sourceId)) return 0;
    return isMixed ? WAITS_AMONG_SOURCES : Infinity;
  };

  const runItem = async (item: PlatformItem): Promise<void> => {
    const before = fractionOf(job);
    const sourceId = sourceIdOf(item.platformKey);
    const access: Access = {
      priority: 'bulk',
      signal,
      onWait: (reason) => onProgress(meter.stall(reason)),
      // With a source out of reach, its platforms that remain need not each wait a minute to find that out.
      ...(unreachable.has(sourceId) && { retries: 0 }),
    };
    const work: PlatformWork = {
      job,
      platformKey: item.platformKey,
      access,
      onProgress: (step, fraction, values) =>
        onProgress(meter.advance(`${step} ${item.platform}`, before + fraction / items.length, values)),
    };
    work.onProgress('Fetching', 0, 0);

    let outcome: Outcome;
    try {
      if (job.request.refresh && !item.isRefreshing && !context.isOffline) {
        beginRefresh(context, work);
        item.isRefreshing = true;
        context.storage.jobs.update(job);
      }
      const fetched = await fetchPatiently(
        context,
        work,
        { ...options, mostWaits: mostWaitsFor(sourceId) },
        meter,
      );
      if (outageOf(fetched)) unreachable.add(sourceId);
      else unreachable.delete(sourceId);
      prepareFolder(job.folder);
      outcome = await writePlatform(context, work, fetched);
    } catch (error) {
      signal.throwIfAborted();
      if (hasCode(error, 'blocked') && !isMixed) throw error;
      outcome = { files: [], values: 0, notes: [], shortfalls: [context.report(error).message] };
    }
    const left = outcome.files.length === 0 ? describeLeftFiles(context, job, item.platformKey) : [];
    const shortfalls = [...outcome.shortfalls, ...left];
    Object.assign(item, outcome, { shortfalls, state: shortfalls.length > 0 ? 'incomplete' : 'done' });
  };
  return completeJob(context, job, runItem, onItemEnded);
}

function outageOf({ failures }: PlatformFetch): Failure | undefined {
  return failures.find(({ code }) => code === 'unreachable');
}

function fetchPatiently(
  context: DownloadContext,
  work: PlatformWork,
  options: RunOptions & { mostWaits: number },
  meter: Meter,
): Promise<PlatformFetch> {
  let waits = 0;
  const attempt = async (): Promise<PlatformFetch> => {
    let fetched = await fetchPlatform(context, work);
    // The network may have come back between its last refusal and the check of it.
    if (waits > 0 && fetched.failures.length > 0 && !outageOf(fetched))
      fetched = await fetchPlatform(context, work);
    const outage = outageOf(fetched);
    if (outage && waits < options.mostWaits) throw new SeicheError(outage.code, outage.message);
    return fetched;
  };
  return retry(attempt, {
    ...context.archivePolicy,
    signal: options.signal,
    reactTo: (error) => (hasCode(error, 'unreachable') ? 'wait' : 'give-up'),
    onPause: (error) => {
      waits++;
      options.onProgress(meter.stall('Waiting for the network'));
      const endWait = context.waits.begin(`Waiting for the network. ${messageOf(error)}`, { after: 0 });
      return () => {
        endWait();
        if (options.mostWaits === Infinity) options.onWaited?.(sourceIdOf(work.platformKey));
      };
    },
  });
}
