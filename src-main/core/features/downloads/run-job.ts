import { setTimeout as sleep } from 'node:timers/promises';
import type { PlatformJob, PlatformItem, Progress } from '#shared/domain/downloads.ts';
import { hasCode } from '#shared/domain/errors.ts';
import { fractionOf } from '#shared/domain/jobs.ts';
import type { Access } from '#core/clients/erddap/erddap-client.ts';
import type { Core } from '#core/app/core.ts';
import { backoffDelay } from '#core/base/backoff.ts';
import { holdingUpdates } from '#core/base/update-hold.ts';
import { beginRefresh, fetchPlatform, type Fetched } from './fetch-platform.ts';
import { completeJob, describeLeftFiles } from './folder-check.ts';
import { prepareFolder } from './jobs.ts';
import { Meter } from './meter.ts';
import type { PlatformWork } from './platform-work.ts';
import type { Outcome } from './verdict.ts';
import { writePlatform } from './write-platform.ts';

export interface RunOptions {
  signal: AbortSignal;
  /** The app waits for a lost network to return; a command gives up, since it can be run again. */
  waitsForNetwork: boolean;
  onProgress: (progress: Progress) => void;
  onItemEnded: (item: PlatformItem, index: number) => void;
}

/**
 * Works through a job's pending platforms, saving the job as it goes, and leaves it done or incomplete.
 * It rejects when aborted or banned. It keeps no cursor: the library's held ranges say where to go on.
 */
export function runJob(core: Core, job: PlatformJob, options: RunOptions): Promise<void> {
  return holdingUpdates(core, options.signal, () => runItems(core, job, options));
}

function runItems(core: Core, job: PlatformJob, options: RunOptions): Promise<void> {
  const { signal, onProgress, onItemEnded } = options;
  const { items } = job;
  const meter = new Meter(fractionOf(job));
  const access: Access = {
    priority: 'bulk',
    signal,
    onRetry: (reason) => onProgress(meter.stall(`${reason} Trying again`)),
  };

  const runItem = async (item: PlatformItem): Promise<void> => {
    const before = fractionOf(job);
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
      if (job.request.refresh && !item.isRefreshing && !core.isOffline) {
        beginRefresh(core, work);
        item.isRefreshing = true;
        core.storage.jobs.update(job);
      }
      const fetched = await fetchPatiently(core, work, options, meter);
      // With the network gone, the platforms that remain need not each wait a minute to find that out.
      if (isCutOff(fetched)) access.retries = 0;
      else delete access.retries;
      prepareFolder(job.folder);
      outcome = await writePlatform(core, work, fetched);
    } catch (error) {
      signal.throwIfAborted();
      if (hasCode(error, 'archive-blocked')) throw error;
      outcome = { files: [], values: 0, notes: [], shortfalls: [core.report(error).message] };
    }
    const left = outcome.files.length === 0 ? describeLeftFiles(core, job, item.platformKey) : [];
    const shortfalls = [...outcome.shortfalls, ...left];
    Object.assign(item, outcome, { shortfalls, state: shortfalls.length > 0 ? 'incomplete' : 'done' });
  };
  return completeJob(core, job, runItem, onItemEnded);
}

function isCutOff({ failures }: Fetched): boolean {
  return failures.some(({ code }) => code === 'portal-unreachable');
}

async function fetchPatiently(
  core: Core,
  work: PlatformWork,
  options: RunOptions,
  meter: Meter,
): Promise<Fetched> {
  for (let failures = 1; ; failures++) {
    const fetched = await fetchPlatform(core, work);
    if (!isCutOff(fetched) || !options.waitsForNetwork) return fetched;
    options.onProgress(meter.stall('Waiting for the network'));
    await sleep(backoffDelay(failures + 3, core.archivePolicy.backoff), null, { signal: options.signal });
  }
}
