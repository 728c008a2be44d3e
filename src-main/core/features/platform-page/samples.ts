import type { CallInput, CallOutput } from '#shared/contract/contract.ts';
import { isPossiblePosition } from '#shared/domain/coordinates.ts';
import { SeicheError } from '#shared/domain/errors.ts';
import type { Platform, Reading } from '#shared/domain/model.ts';
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import { QARTOD } from '#shared/domain/qartod.ts';
import { checkedReading } from '#shared/domain/quantities.ts';
import { ALL_TIME } from '#shared/time/ranges.ts';
import { isMeta, takesSamples, type Sample, type Samples } from '#shared/domain/samples.ts';
import { DAY } from '#shared/time/time.ts';
import { converter } from '#shared/units/convert.ts';
import { applyLabel } from '#core/model/apply-label.ts';
import { compareSeries } from '#core/model/describe-series.ts';
import { seriesForScreens } from '#core/library/series-for-screens.ts';
import type { Core } from '#core/app/core.ts';
import type { SampleValueRecord } from '#core/model/records.ts';
import { fetchRecord } from '#core/library/fetch-record.ts';
import { heldReadings } from '#core/library/held-readings.ts';
import { readableSeries, untilNow, type ReadableSeries } from '#core/library/read-series.ts';
import { interactiveAccess } from '#core/library/selections.ts';
import { readKept, refreshKept, type Keepable } from '#core/library/kept.ts';

export async function siteSamples(
  core: Core,
  { platformKey, isHeldOnly }: CallInput<'platforms.samples'>,
): Promise<CallOutput<'platforms.samples'>> {
  const members = datasetsAtSite(core, platformKey);
  const fetches = isHeldOnly
    ? []
    : members.map((member) => fetchSamples(core, member, member.platformKey === platformKey));
  const failure = (await Promise.allSettled(fetches)).find((result) => result.status === 'rejected');
  const reported = failure && core.report(failure.reason);
  return {
    ...readSamples(core, members),
    problem: reported && reported.code !== 'offline' ? reported.message : null,
  };
}

/** The portal lists each omics sample as a dataset of its own, so a site is also whatever was taken at one spot. */
function datasetsAtSite(core: Core, platformKey: PlatformKey): Platform[] {
  const site = applyLabel(core.catalog.platform(platformKey), core);
  if (!takesSamples(site)) throw new SeicheError('invalid-input', 'This platform takes no samples.');
  const isSameSpot = ({ isOmicsSample, latitude, longitude }: Platform): boolean =>
    site.isOmicsSample &&
    isOmicsSample &&
    isPossiblePosition(site) &&
    latitude === site.latitude &&
    longitude === site.longitude;
  return core.catalog
    .platforms()
    .map((platform) => applyLabel(platform, core))
    .filter(
      (other) =>
        other.platformKey === platformKey ||
        (site.platformId !== null && other.platformId === site.platformId) ||
        isSameSpot(other),
    );
}

function shownSeries(core: Core, platformKey: PlatformKey): ReadableSeries[] {
  const shown = seriesForScreens(core, platformKey).filter((series) => isMeta(series) || !series.hidden);
  return readableSeries(
    core,
    platformKey,
    shown.map(({ name }) => name),
  );
}

/** A dataset's last sample, however old. It is all that an omics sample has, and spares the slow archive. */
function lastSample(core: Core, { platformKey, platformId }: Platform): Keepable<SampleValueRecord[]> {
  const fetch = async (): Promise<SampleValueRecord[]> => {
    const parameterIds = core.catalog.series(platformKey).flatMap(({ parameterId }) => parameterId ?? []);
    if (platformId === null || parameterIds.length === 0)
      throw new SeicheError('not-found', 'Nothing is listed.');
    const days = { first: 0, last: core.clock() + DAY };
    const { records } = await core.portal.sampleValues({ platformIds: [platformId], parameterIds, days });
    const own = records.filter((record) => record.platformKey === platformKey);
    if (own.length === 0) throw new SeicheError('portal-bad-reply', 'The portal sent no sample.');
    return own;
  };
  return { subject: `sample ${platformKey}`, title: 'The sample', lifetime: DAY, fetch };
}

async function fetchSamples(core: Core, platform: Platform, isOpened: boolean): Promise<void> {
  const { platformKey, isOmicsSample } = platform;
  const { content } = await refreshKept(core, lastSample(core, platform));
  if (isOmicsSample && content && !isOpened) return;

  const series = core.catalog.series(platformKey);
  await fetchRecord(core, { platformKey, series, isWanted: () => true, access: interactiveAccess(core) });
}

function readSamples(core: Core, members: readonly Platform[]): Samples {
  const columns = new Map<string, ReadableSeries>();
  const samples = new Map<string, Sample>();
  for (const platform of members) {
    const { platformKey } = platform;
    const last = readKept(core, lastSample(core, platform)).content ?? [];
    for (const series of shownSeries(core, platformKey)) {
      for (const reading of readingsOf(core, series, last)) {
        const depth = series.profiling ? reading.depth : null;
        const key = [platformKey, reading.time, depth].join();
        const sample = samples.get(key) ?? { platformKey, time: reading.time, depth, readings: {} };
        sample.readings[series.name] = reading;
        samples.set(key, sample);
        columns.set(series.name, series);
      }
    }
  }
  return {
    series: [...columns.values()].sort(compareSeries),
    samples: [...samples.values()].sort((a, b) => b.time - a.time || (a.depth ?? 0) - (b.depth ?? 0)),
  };
}

/** Where two are of one moment, the later in this list is the better attested. */
function readingsOf(core: Core, series: ReadableSeries, last: readonly SampleValueRecord[]): Reading[] {
  const held = heldReadings(core, series, ALL_TIME);
  const toCanonical = converter(series.sources[0].sentUnit, series.units.canonical.id);
  const { end } = untilNow(core, ALL_TIME);
  const unflagged = last
    .filter(({ parameterId, time }) => parameterId === series.parameterId && !series.profiling && time < end)
    .flatMap(
      ({ time, value }) =>
        checkedReading(series, {
          time,
          value: toCanonical(value),
          depth: series.depth,
          qartod: QARTOD.none,
        }) ?? [],
    );
  const isSuperseded = held.some(
    ({ time, qartod }) => time === series.latest?.time && qartod !== QARTOD.none,
  );
  return [...unflagged, ...held, ...(series.latest && !isSuperseded ? [series.latest] : [])];
}
