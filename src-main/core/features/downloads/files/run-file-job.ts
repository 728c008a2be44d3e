import { setTimeout as sleep } from 'node:timers/promises';
import type { DatasetFile } from '#shared/contract/calls/datasets.ts';
import type { FileItem, FileJob } from '#shared/domain/downloads.ts';
import { hasCode, messageOf } from '#shared/domain/errors.ts';
import { fractionOf } from '#shared/domain/jobs.ts';
import { showControls } from '#shared/text/text.ts';
import type { Core } from '#core/app/core.ts';
import { fetchFiles, fileUrl } from '#core/features/datasets/catalog-client.ts';
import { PassingError } from '#core/base/http/exchange.ts';
import { abortable } from '#core/base/abortable.ts';
import { backoffDelay } from '#core/base/backoff.ts';
import { explainFileError } from '#core/base/file-errors.ts';
import { holdingUpdates } from '#core/base/update-hold.ts';
import { completeJob } from '../folder-check.ts';
import { prepareFolder } from '../jobs.ts';
import { Meter } from '../meter.ts';
import type { RunOptions } from '../run-job.ts';
import { discardDrafts, draftPath, nameDraft } from './draft.ts';
import { transfer, WrongFile } from './transfer.ts';

type Options = Pick<RunOptions, 'signal' | 'onProgress'>;

/** Works through a job's pending files, and leaves it done or incomplete. It rejects when aborted. */
export function runFileJob(core: Core, job: FileJob, options: Options): Promise<void> {
  return holdingUpdates(core, options.signal, () =>
    completeJob(core, job, (item) => runItem(core, job, item, options)),
  );
}

async function runItem(core: Core, job: FileJob, item: FileItem, options: Options): Promise<void> {
  try {
    prepareFolder(job.folder, { hasManifest: false });
    await fetchPatiently(core, job, item, options);
    const { name, isNew } = await nameDraft(job, item);
    item.state = 'done';
    item.files = [name];
    item.shortfalls = [];
    item.notes = isNew ? [] : ['The folder already had this file.'];
  } catch (error) {
    options.signal.throwIfAborted();
    item.state = 'incomplete';
    item.shortfalls = [core.report(explainFileError(error, `write to ${job.folder}`)).message];
    // Any other part is worth going on from.
    if (error instanceof WrongFile || item.received === 0) discardDrafts(core, job, [item]);
  }
}

/** Waits for a lost network without end. Other failures count only while the file gets no further. */
async function fetchPatiently(core: Core, job: FileJob, item: FileItem, options: Options): Promise<void> {
  const { signal, onProgress } = options;
  const { retries, backoff } = core.archivePolicy;
  const pause = (activity: string, delay: number): Promise<void> => {
    onProgress(new Meter(fractionOf(job)).stall(activity));
    return sleep(delay, undefined, { signal });
  };

  let [failures, waits, furthest] = [0, 0, item.received];
  for (;;) {
    try {
      await fetchOnce(core, job, item, options);
      return;
    } catch (error) {
      signal.throwIfAborted();
      if (item.received > furthest) [failures, waits, furthest] = [0, 0, item.received];
      if (hasCode(error, 'portal-unreachable') && (await relist(core, job, signal)) === 'unreachable') {
        await pause('Waiting for the network', backoffDelay(++waits + 3, backoff));
        continue;
      }
      const mayPass =
        error instanceof WrongFile ? await adoptNewSize(core, job, item, signal) : isPassing(core, error);
      if (!mayPass || ++failures > retries) throw error;
      const asked = error instanceof PassingError ? error.retryAfter : 0;
      await pause(`${messageOf(error)} Trying again`, Math.max(asked, backoffDelay(failures, backoff)));
    }
  }
}

function fetchOnce(core: Core, job: FileJob, item: FileItem, { signal, onProgress }: Options): Promise<void> {
  let meter = new Meter(fractionOf(job));
  const report = (bytes: number): void => {
    const activity = `Fetching ${showControls(item.name)}`;
    const { valuesPerSecond, ...progress } = meter.advance(activity, fractionOf(job), bytes);
    onProgress({ ...progress, valuesPerSecond: null, bytesPerSecond: valuesPerSecond });
  };
  report(0);
  return transfer(core, {
    url: fileUrl(core, job.request.portalId, item.name),
    draft: draftPath(job, item),
    item,
    signal,
    onStart: () => {
      core.storage.jobs.update(job);
      meter = new Meter(fractionOf(job));
    },
    onBytes: report,
  });
}

function isPassing({ archivePolicy }: Core, error: unknown): boolean {
  if (error instanceof PassingError) return error.retryAfter <= archivePolicy.backoff.longest;
  return hasCode(error, 'portal-timeout');
}

/** A file may have been replaced since the job was made. True if the portal now lists another size. */
async function adoptNewSize(core: Core, job: FileJob, item: FileItem, signal: AbortSignal): Promise<boolean> {
  const files = await relist(core, job, signal);
  const listed = files === 'unreachable' ? undefined : files.find(({ name }) => name === item.name);
  if (!listed || listed.size === item.size) return false;
  discardDrafts(core, job, [item]);
  item.size = listed.size;
  return true;
}

/** It also tells a lost network from a redirect that leads nowhere, which no waiting would mend. */
function relist(
  core: Core,
  { request }: FileJob,
  signal: AbortSignal,
): Promise<DatasetFile[] | 'unreachable'> {
  const listing = fetchFiles(core, request.portalId).catch((error: unknown) =>
    hasCode(error, 'portal-unreachable') ? 'unreachable' : [],
  );
  return abortable(listing, signal);
}
