import { setTimeout as sleep } from 'node:timers/promises';
import { isOutage, type Failure } from '#shared/domain/errors.ts';
import { QARTOD } from '#shared/domain/qartod.ts';
import { DAY, lastPossibleTime, SECOND } from '#shared/time/time.ts';
import { newestBefore, type LatestListing, type PortalClient } from '#core/clients/portal/portal-client.ts';
import type { LatestRecord, Listing } from '#core/model/records.ts';
import { noteRejections } from '#core/base/http/rejections.ts';
import type { Storage } from '#core/store/storage.ts';
import type { Clock } from '#core/base/clock.ts';
import type { Log } from '#core/base/log.ts';

export interface SyncContext {
  portal: PortalClient;
  storage: Storage;
  clock: Clock;
  log: Log;
  /** Logs an error and puts it into words. */
  report: (error: unknown) => Failure;
}

export interface SyncOutcome {
  failures: Failure[];
  warnings: string[];
}

/** How long the sync waits for organizations' names once it has all else. */
const NAMES_PATIENCE = 2 * SECOND;

export const CATALOG_LISTS = 4;

/** Fetches the four lists together and stores each that arrives. One that fails leaves its old rows. */
export async function syncCatalog(context: SyncContext): Promise<SyncOutcome> {
  const { portal, storage, clock } = context;
  const { catalogWriter: writer, catalogReader: reader, seriesRegister } = storage;
  const outcome: SyncOutcome = { failures: [], warnings: [] };

  const lists = Promise.all([
    attempt('platform', portal.platforms(), outcome, context),
    attempt('platform summary', portal.summaries(), outcome, context),
    attempt('parameter configuration', portal.configurations(), outcome, context),
    attempt('parameter', portal.parameters(), outcome, context),
  ]);
  // The portal may not have this list, and names are all that is lost without it.
  const names = portal.organizations().catch(() => null);
  const [platforms, summaries, configurations, parameters] = await lists;
  if (platforms ?? summaries ?? configurations ?? parameters) storage.servers.admit('api');
  if (platforms) writer.savePlatforms(platforms.records, { isComplete: platforms.rejections.length === 0 });
  if (summaries) writer.saveSummaries(summaries.records);
  if (configurations) seriesRegister.saveConfigurations(configurations.records);
  // Without configurations a series has no unit, and kelvin would pass for degrees.
  if (parameters && reader.configurations().size > 0) {
    seriesRegister.saveParameters(parameters.records, { isComplete: parameters.rejections.length === 0 });
    writer.saveCreationTimes(parameters.records);
  }
  const organizations = await Promise.race([names, sleep(NAMES_PATIENCE, null, { ref: false })]);
  if (organizations) writer.saveOrganizations(organizations.records);
  if (outcome.failures.length === 0) writer.markSynced('catalog', clock());
  return outcome;
}

export async function syncLatest(context: SyncContext): Promise<SyncOutcome> {
  const outcome: SyncOutcome = { failures: [], warnings: [] };
  const { portal, storage, clock } = context;
  const latest = await attempt('latest reading', portal.latest(clock()), outcome, context);
  if (!latest) return outcome;
  const now = clock();
  const readings = [...latest.records, ...(await standIns(context, latest))];
  storage.servers.admit('api');
  storage.catalogWriter.saveLatest(readings, now, latest.portalTime);
  return outcome;
}

/** For series whose latest reading is dated in the future, the newest real one of the last day or so. */
async function standIns(
  { portal, clock, report }: SyncContext,
  { premature, portalTime }: LatestListing,
): Promise<LatestRecord[]> {
  const now = Math.max(clock(), portalTime);
  const found: LatestRecord[] = [];
  for (const [platformKey, own] of Map.groupBy(premature, (record) => record.platformKey)) {
    const query = { platformKey, parameterIds: own.map(({ parameterId }) => parameterId), since: now - DAY };
    const listing = await portal.observations(query).catch((error: unknown) => void report(error));
    for (const { points, ...ids } of listing?.records ?? []) {
      const point = newestBefore(lastPossibleTime(now), points);
      if (point && own.some(({ parameterId }) => parameterId === ids.parameterId))
        found.push({
          ...ids,
          time: point.time,
          value: point.value,
          depth: point.depth ?? null,
          qartod: QARTOD.none,
        });
    }
  }
  return found;
}

async function attempt<L extends Listing<unknown>>(
  noun: string,
  request: Promise<L>,
  outcome: SyncOutcome,
  { log, report }: SyncContext,
): Promise<L | null> {
  try {
    const listing = await request;
    outcome.warnings.push(...noteRejections(noun, listing, log));
    return listing;
  } catch (error) {
    const { code, message } = report(error);
    outcome.failures.push({
      code,
      message: isOutage(code) ? message : `The ${noun} list did not load. ${message}`,
    });
    return null;
  }
}
