import type { CallInput, CallOutput } from '#shared/contract/contract.ts';
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import type { ChartPeriod } from '#shared/domain/plot.ts';
import { intersectRanges, subtractRanges, type TimeRange } from '#shared/time/ranges.ts';
import { DAY } from '#shared/time/time.ts';
import { withDerivedCurrents } from '#core/model/derived-currents.ts';
import { seriesForScreens } from '#core/library/series-for-screens.ts';
import type { Core } from '#core/app/core.ts';
import { hasPoints, readableSeries, type ReadableSeries } from '#core/library/read-series.ts';
import { fetchPeriod, interactiveAccess, rangeOfPeriod } from '#core/library/selections.ts';

/** More is not fetched just to fill a list. */
const LONGEST_FETCH = 32 * DAY;

/** A short period is looked into. For a long one, the archive's coverage of the whole platform has to do. */
export async function observedParameters(
  core: Core,
  { platformKey, period }: CallInput<'workspaces.parameters'>,
): Promise<CallOutput<'workspaces.parameters'>> {
  let problem: string | null = null;
  try {
    await lookInto(core, platformKey, period);
  } catch (error) {
    const { code, message } = core.report(error);
    if (code !== 'offline') problem = message;
  }

  const series = listedSeries(core, platformKey);
  const range = rangeOfPeriod(core, series, period);
  const observed = series.filter(
    (each) => hasPoints(core, each, range) || (isLong(range) && mayBeArchived(core, each, range)),
  );
  return { names: observed.map(({ name }) => name), problem };
}

async function lookInto(core: Core, platformKey: PlatformKey, period: ChartPeriod): Promise<void> {
  const isLive = core.catalog.platform(platformKey).latestAt !== null;
  if ((typeof period !== 'string' || !isLive) && !core.storage.archives.find(platformKey))
    await core.archive?.describe(platformKey, interactiveAccess(core));

  const series = listedSeries(core, platformKey);
  const range = rangeOfPeriod(core, series, period);
  // A latest reading from before the period settles it too.
  const isOpen = (each: ReadableSeries): boolean =>
    (each.latest?.time ?? Infinity) >= range.start && !hasPoints(core, each, range);
  if (!isLong(range) && series.some(isOpen)) await fetchPeriod(core, series, period);
}

function listedSeries(core: Core, platformKey: PlatformKey): ReadableSeries[] {
  const visible = withDerivedCurrents(seriesForScreens(core, platformKey)).filter(({ hidden }) => !hidden);
  return readableSeries(
    core,
    platformKey,
    visible.map(({ name }) => name),
  );
}

function isLong({ start, end }: TimeRange): boolean {
  return end - start > LONGEST_FETCH;
}

function mayBeArchived(
  { storage }: Core,
  { platformKey, sources }: ReadableSeries,
  range: TimeRange,
): boolean {
  const archive = storage.archives.find(platformKey);
  const covered =
    archive &&
    intersectRanges(range, { start: archive.first ?? -Infinity, end: (archive.last ?? Infinity) + 1 });
  return (
    covered !== null &&
    sources.every(
      ({ seriesId, archiveColumn }) =>
        archiveColumn !== null &&
        subtractRanges(covered, storage.observations.heldRanges(seriesId, covered)).length > 0,
    )
  );
}
