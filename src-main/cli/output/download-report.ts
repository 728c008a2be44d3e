// What `seiche download` says of each platform, and of the whole.
import { join } from 'node:path';
import type { PlatformItem, PlatformJob } from '#shared/domain/downloads.ts';
import { areSimulated } from '#shared/domain/imports.ts';
import { describeOverlap, describeTwins, describeYield, filesOf, isPassedOver } from '#shared/domain/jobs.ts';
import { obsDatasetIdOf } from '#shared/domain/platform-key.ts';
import { plural } from '#shared/text/text.ts';
import type { LibraryCore } from '#core/app/library-core.ts';
import { EXIT } from '#main/launch/flags.ts';
import { tell, warn } from './terminal.ts';

export function downloadJson(core: LibraryCore, job: PlatformJob, isComplete: boolean): object {
  const pathOf = (name: string): string => join(job.folder, name);
  const keys = job.items.map(({ platformKey }) => platformKey);
  return {
    folder: job.folder,
    complete: isComplete,
    simulated: areSimulated(core, keys),
    files: filesOf(job).map(pathOf),
    values: job.items.reduce((sum, { values }) => sum + values, 0),
    platforms: job.items.map(({ platform, platformKey, files, values, shortfalls, notes }) => ({
      platform,
      obs_dataset_id: obsDatasetIdOf(platformKey),
      files: files.map(pathOf),
      values,
      shortfalls,
      notes,
    })),
  };
}

/** Gives the exit code. */
export function tellSummary(job: PlatformJob, isSimulated: boolean): number {
  const passedOver = job.items.filter((item) => isPassedOver(job, item)).length;
  const skipped = ` Skipped ${plural(passedOver, 'platform')} with no data for this request.`;
  if (job.items.length > 1 || passedOver > 0)
    tell(`Wrote ${describeYield(job, isSimulated)}.${passedOver > 0 ? skipped : ''}`);
  const twins = describeTwins(job);
  if (twins) tell(twins);
  const overlap = describeOverlap(job);
  if (overlap) warn(overlap);

  const incomplete = job.items.filter(({ state }) => state === 'incomplete').length;
  if (incomplete === 0) return EXIT.done;
  tell(
    `error: The download is incomplete for ${plural(incomplete, 'platform')}. What arrived is in the library, and need not be fetched again.`,
  );
  return EXIT.failed;
}

export function tellItem(
  { items }: PlatformJob,
  { platform, files, values, shortfalls, notes }: PlatformItem,
  index: number,
): void {
  const outcome = files.length > 0 ? plural(values, 'value') : shortfalls.length > 0 ? 'failed' : 'no file';
  tell(`[${index + 1}/${items.length}] ${platform}: ${outcome}`);
  for (const line of [...shortfalls, ...notes]) tell(`  ${line}`);
}
