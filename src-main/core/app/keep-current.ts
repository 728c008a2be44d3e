import type { Failure } from '#shared/domain/errors.ts';
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import { ALL_TIME } from '#shared/time/ranges.ts';
import { HOUR, isFresh } from '#shared/time/time.ts';
import { checkAlerts } from '#core/features/alerts/check-alerts.ts';
import type { Core } from './core.ts';
import { refreshMemberships } from '#core/features/groups/memberships.ts';
import { sendOutbox } from '#core/features/ice/outbox.ts';
import { apiWindowStart } from '#core/clients/portal/portal-client.ts';
import { SYNC_INTERVAL } from '#core/library/syncer.ts';

/** The archive itself changes only every so often, and is a shared server. */
const ARCHIVE_INTERVAL = 6 * HOUR;

/** Syncs in the background until the core closes: the catalog, latest readings, and followed platforms. */
export function keepCurrent(core: Core): void {
  if (core.isOffline) return;
  let archivedAt: number | null = null;
  core.syncer.start(() => {
    const withArchive = !isFresh(archivedAt, ARCHIVE_INTERVAL, core.clock());
    if (withArchive) archivedAt = core.clock();
    followUp(core, withArchive).catch(core.report);
  });
}

async function followUp(core: Core, withArchive: boolean): Promise<void> {
  for (const platformKey of await alertedPlatforms(core))
    await fetchRecent(core, platformKey).catch(core.report);
  // After the readings, which tell whether an event from the portal is a new crossing.
  await core.accounts.refresh();
  await checkAlerts(core).catch(core.report);
  await sendOutbox(core).catch(core.report);
  await refreshMemberships(core).catch(core.report);
  // Last, because it can take minutes and an alert should not wait for it.
  await fetchFollowed(core, { withArchive });
}

async function alertedPlatforms({ accounts, label }: Core): Promise<Set<PlatformKey>> {
  const alerts = label.features.alerts ? (await accounts.current()).alerts() : [];
  return new Set(alerts.map(({ platformKey }) => platformKey));
}

/** Favorite, alerted and kept platforms. One at a time, which leaves room for whatever the user opens. */
export async function fetchFollowed(
  core: Core,
  { withArchive }: { withArchive: boolean },
): Promise<Failure[]> {
  const favorites = core.label.features.favorites ? (await core.accounts.current()).favorites() : [];
  const followed = [...(await alertedPlatforms(core)), ...favorites.map(({ platformKey }) => platformKey)];
  const kept = core.storage.profile.keptPlatforms();
  const failures: Failure[] = [];
  const note = (error: unknown): unknown => failures.push(core.report(error));
  for (const platformKey of new Set([...followed, ...kept])) await fetchRecent(core, platformKey).catch(note);
  for (const platformKey of withArchive ? kept : []) await fetchArchived(core, platformKey).catch(note);
  return failures;
}

export async function fetchRecent({ catalog, seriesSync }: Core, platformKey: PlatformKey): Promise<void> {
  // Half the interval, or an answer from just after the last round would count as fresh in this one.
  await seriesSync.fetch({
    platformKey,
    series: catalog.series(platformKey),
    range: ALL_TIME,
    maxAge: SYNC_INTERVAL / 2,
  });
}

/** Carries each series on from where the archive last left it, which also gives provisional days their flags. */
export async function fetchArchived(
  { archive, catalog, storage, clock, signal }: Core,
  platformKey: PlatformKey,
): Promise<void> {
  const starts = catalog.series(platformKey).flatMap(({ seriesId }) => {
    const filled = storage.observations.heldRanges(seriesId, ALL_TIME).filter(({ isEmpty }) => !isEmpty);
    return filled.findLast(({ source }) => source === 'archive')?.end ?? filled[0]?.start ?? [];
  });
  const ranges = [{ start: Math.min(apiWindowStart(clock()), ...starts), end: Infinity }];
  await archive?.fetch({ platformKey, choose: (all) => all, ranges, access: { priority: 'bulk', signal } });
}
