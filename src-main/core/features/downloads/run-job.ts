import type { PlatformItem, PlatformJob } from '#shared/domain/downloads.ts';
import { holdingUpdates } from '#core/base/update-hold.ts';
import type { DownloadContext } from './context.ts';
import { completeJob, describeLeftFiles } from './folder-check.ts';
import { runOneFileJob } from './one-file.ts';
import { itemRunner, settleItem, type RunOptions } from './run-item.ts';
import { writePlatform } from './write-platform.ts';

/**
 * Works through a job's pending platforms, saving the job as it goes, and leaves it done or incomplete.
 * It rejects when aborted, or banned by its only source. It keeps no cursor: the library's held ranges say where to go on.
 */
export function runJob(context: DownloadContext, job: PlatformJob, options: RunOptions): Promise<void> {
  const run = job.request.oneFile === null ? runItems : runOneFileJob;
  return holdingUpdates(context, options.signal, () => run(context, job, options));
}

function runItems(context: DownloadContext, job: PlatformJob, options: RunOptions): Promise<void> {
  const run = itemRunner(context, job, options);
  const runItem = async (item: PlatformItem): Promise<void> => {
    const outcome = await run(item, (work, fetched) => writePlatform(context, work, fetched));
    const left = outcome.files.length === 0 ? describeLeftFiles(context, job, item.platformKey) : [];
    settleItem(item, { ...outcome, shortfalls: [...outcome.shortfalls, ...left] });
  };
  return completeJob(context, job, runItem, options.onItemEnded);
}
