import type { PlatformJob, PlatformItem, Progress } from '#shared/domain/downloads.ts';
import { hasCode, messageOf, SeicheError, type Failure } from '#shared/domain/errors.ts';
import { sourcesOf } from '#shared/domain/jobs.ts';
import { sourceIdOf } from '#shared/domain/platform-key.ts';
import { abortable } from '#core/base/abortable.ts';
import { type Access, retry } from '#core/base/http/retry.ts';
import type { DownloadContext } from './context.ts';
import { beginRefresh, fetchPlatform, type PlatformFetch, type PlatformWork } from './fetch-platform.ts';
import { JobProgress } from './job-progress.ts';
import { prepareFolder } from './jobs.ts';
import type { Stages } from './stages.ts';
import type { Outcome } from './report/verdict.ts';

export interface RunOptions {
  signal: AbortSignal;
  /** The app waits for a lost network to return; a command gives up, since it can be run again. */
  waitsForNetwork: boolean;
  /** Called after each wait of a job that would wait for this source for ever. */
  onWaited?: (sourceId: string) => void;
  /** The sources that are out of reach, for several runs that share what they find. */
  unreachable?: Set<string>;
  onProgress: (progress: Progress) => void;
  onItemEnded?: (item: PlatformItem, index: number) => void;
}

/** With the backoff, two to three minutes. */
const WAITS_AMONG_SOURCES = 8;

/** Makes something of a platform once it has been fetched. */
type Finish = (work: PlatformWork, fetched: PlatformFetch) => Promise<Outcome> | Outcome;

/**
 * Gives the function that fetches and finishes one of a job's platforms. That rejects when aborted, or banned by
 * the job's only source. Any other failure is a shortfall.
 */
export function itemRunner(
  context: DownloadContext,
  job: PlatformJob,
  options: RunOptions,
): (item: PlatformItem, finish: Finish, stages?: Stages) => Promise<Outcome> {
  const { signal, onProgress, unreachable = new Set<string>() } = options;
  const progress = new JobProgress(job, onProgress);
  // A job of several sources is not stopped by one of them, and waits for it only a few minutes.
  const isMixed = sourcesOf(job).length > 1;
  const mostWaitsFor = (sourceId: string): number => {
    if (!options.waitsForNetwork || unreachable.has(sourceId)) return 0;
    return isMixed ? WAITS_AMONG_SOURCES : Infinity;
  };

  return async (item, finish, stages) => {
    const sourceId = sourceIdOf(item.platformKey);
    const access: Access = {
      priority: 'bulk',
      signal,
      onWait: (reason) => progress.stall(item, reason),
      // With a source out of reach, its platforms that remain need not each wait a minute to find that out.
      ...(unreachable.has(sourceId) && { retries: 0 }),
    };
    const work: PlatformWork = {
      job,
      platformKey: item.platformKey,
      access,
      onProgress: (step, fraction, values) =>
        progress.advance(item, `${step} ${item.platform}`, fraction, values),
      stages,
    };
    work.onProgress('Fetching', 0, 0);

    try {
      if (job.request.refresh && !item.isRefreshing && !context.isOffline) {
        beginRefresh(context, work);
        item.isRefreshing = true;
        context.storage.jobs.updateItem(job, item);
      }
      const fetched = await fetchPatiently(context, work, { ...options, mostWaits: mostWaitsFor(sourceId) });
      if (outageOf(fetched)) unreachable.add(sourceId);
      else unreachable.delete(sourceId);
      await stages?.enter('writing');
      signal.throwIfAborted();
      prepareFolder(job.folder);
      return await finish(work, fetched);
    } catch (error) {
      signal.throwIfAborted();
      if (hasCode(error, 'blocked') && !isMixed) throw error;
      return { files: [], values: 0, notes: [], shortfalls: [context.report(error).message] };
    } finally {
      progress.end(item);
    }
  };
}

export function settleItem(item: PlatformItem, outcome: Outcome): void {
  Object.assign(item, outcome, { state: outcome.shortfalls.length > 0 ? 'incomplete' : 'done' });
}

function outageOf({ failures }: PlatformFetch): Failure | undefined {
  return failures.find(({ code }) => code === 'unreachable');
}

function fetchPatiently(
  context: DownloadContext,
  work: PlatformWork,
  options: RunOptions & { mostWaits: number },
): Promise<PlatformFetch> {
  let waits = 0;
  const attempt = async (): Promise<PlatformFetch> => {
    // A job that outlives a restart or an outage may find the units changed, and only the catalog names them.
    if (options.mostWaits > 0 && !context.isOffline)
      await abortable(context.syncer.renewCatalog(sourceIdOf(work.platformKey)), options.signal);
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
      work.access.onWait?.('Waiting for the network');
      const endWait = context.waits.begin(`Waiting for the network. ${messageOf(error)}`, { after: 0 });
      return () => {
        endWait();
        if (options.mostWaits === Infinity) options.onWaited?.(sourceIdOf(work.platformKey));
      };
    },
  });
}
