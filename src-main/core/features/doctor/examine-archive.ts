import { SeicheError } from '#shared/domain/errors.ts';
import { plural } from '#shared/text/text.ts';
import { DAY } from '#shared/time/time.ts';
import type { Core } from '#core/app/core.ts';
import type { PlatformRecord } from '#core/model/records.ts';
import { interactiveAccess } from '#core/library/selections.ts';
import { listNames, type Examination } from './examination.ts';

/** Seiche reads only `obs_N`. It is not known what an `ID_archive` dataset adds, so one that reaches further back is named. */
export async function examineArchive(core: Core, platforms: readonly PlatformRecord[]): Promise<Examination> {
  if (!core.archiveClient) throw new SeicheError('offline', 'No address is set.');
  const starts = await core.archiveClient.datasetStarts(interactiveAccess(core));
  const startOf = (key: string): number => starts.get(key) ?? Infinity;
  const longer = [...Map.groupBy(platforms, ({ id }) => `${id}_archive`)]
    .filter(([key, own]) => own.every(({ platformKey }) => startOf(key) + DAY < startOf(platformKey)))
    .map(([key]) => key);
  return {
    summary: plural(starts.size, 'dataset'),
    differences: listNames('Older data in datasets that Seiche does not read', longer),
  };
}
