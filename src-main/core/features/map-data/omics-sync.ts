import { SeicheError } from '#shared/domain/errors.ts';
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import { DAY } from '#shared/time/time.ts';
import { applyLabel } from '#core/model/apply-label.ts';
import type { Core } from '#core/app/core.ts';
import { noteRejections } from '#core/base/http/rejections.ts';
import type { ListedParameter } from '#core/store/map-data-store.ts';
import { isOmicsTerm } from './omics-names.ts';

/** Where the portal's own filter begins. */
const FIRST_DAY = Date.UTC(2010, 0);
/** Keeps an address near 2,000 characters, which any gateway takes. */
const PARAMETERS_PER_REQUEST = 250;

export function omicsPlatformKeys(core: Core): PlatformKey[] {
  return core.catalog
    .platforms()
    .filter((platform) => applyLabel(platform, core).isOmicsSample)
    .map(({ platformKey }) => platformKey);
}

/** Stores what was found in every sample of the catalog. False when the catalog has none. */
export async function syncOmics(core: Core): Promise<boolean> {
  // At a first start, the catalog is still on its way.
  if (!core.catalog.hasSeries() && core.syncer.status().isSyncing) await core.syncer.sync({ force: false });
  const platformKeys = omicsPlatformKeys(core);
  if (platformKeys.length === 0) return false;

  const parameters = core.storage.mapData
    .parametersOf(platformKeys)
    .filter(({ standardName }) => isOmicsTerm(standardName));
  const [first, ...others] = Array.from(
    { length: Math.ceil(parameters.length / PARAMETERS_PER_REQUEST) },
    (_, batch) => parameters.slice(batch * PARAMETERS_PER_REQUEST, (batch + 1) * PARAMETERS_PER_REQUEST),
  );
  if (!first)
    throw new SeicheError('portal-refused', 'The portal lists no parameters for its omics samples.');

  // One goes ahead, so that a portal without the endpoint is asked only once.
  let stored = await syncBatch(core, first);
  for (const result of await Promise.allSettled(others.map((batch) => syncBatch(core, batch)))) {
    if (result.status === 'rejected') throw result.reason;
    stored += result.value;
  }
  if (stored === 0) throw new SeicheError('portal-bad-reply', 'The portal sent no omics values.');
  return true;
}

async function syncBatch({ portal, storage, clock, log }: Core, batch: ListedParameter[]): Promise<number> {
  const listing = await portal.sampleValues({
    platformIds: [...new Set(batch.map(({ platformId }) => platformId))],
    parameterIds: [...new Set(batch.map(({ parameterId }) => parameterId))],
    // Until tomorrow, because nobody knows whether the portal includes the last day.
    days: { first: FIRST_DAY, last: clock() + DAY },
  });
  noteRejections('sample', listing, log);
  const names = new Map(batch.map(({ parameterId, standardName }) => [parameterId, standardName]));
  const values = listing.records.flatMap(({ parameterId, ...value }) => {
    const standardName = names.get(parameterId);
    return standardName === undefined ? [] : [{ ...value, standardName }];
  });
  storage.mapData.saveOmicsValues(values);
  return values.length;
}
