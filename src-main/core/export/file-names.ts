import type { FileRequest } from '#shared/downloads.ts';
import type { Platform } from '#shared/model.ts';
import { datasetKey } from '#shared/platforms.ts';
import { daysOf, type TimeRange } from '#shared/ranges.ts';

const MAX_ID_LENGTH = 60;

/**
 * A name for platform, dataset and range, with no extension. It is plain ASCII with no dot, and never
 * only the platform's id, so no system finds a path or a reserved device name in it.
 */
export function exportStem(platform: Platform, range: TimeRange, isSimulated: boolean): string {
  const id = platform.id
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/[^\w-]+/g, '-')
    .slice(0, MAX_ID_LENGTH)
    .replace(/^-+|-+$/g, '');
  const key = datasetKey(platform.datasetId);
  return [isSimulated && 'simulated', id !== key && id, key, ...daysOf(range)].filter(Boolean).join('_');
}

/** The same, followed by whatever sets the file apart from a plain download of everything. */
export function downloadStem(
  platform: Platform,
  range: TimeRange,
  { format, layout, mean }: FileRequest,
  { isSimulated, isIncomplete }: { isSimulated: boolean; isIncomplete: boolean },
): string {
  const marks = [
    mean && { hour: 'hourly', day: 'daily' }[mean],
    layout === 'long' && format !== 'netcdf' && 'long',
    format === 'excel-csv' && 'excel',
    isIncomplete && 'incomplete',
  ];
  return [exportStem(platform, range, isSimulated), ...marks].filter(Boolean).join('_');
}
