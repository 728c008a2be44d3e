import { basename } from 'node:path';
import { SeicheError } from '#shared/domain/errors.ts';
import { FORECAST_FIELDS, frameTimeAt } from '#shared/domain/forecast.ts';
import { GLOS } from '#shared/domain/platform-key.ts';
import { isKnownType } from '#shared/domain/platforms.ts';
import { isKnownEvent } from '#shared/domain/status.ts';
import { plural } from '#shared/text/text.ts';
import { DAY, formatAge, formatUtc, HOUR } from '#shared/time/time.ts';
import { UNITS } from '#shared/units/table.ts';
import type { Environment } from '#core/base/environment.ts';
import { detailedMessageOf, Unreachable } from '#core/base/http/exchange.ts';
import type { Listing } from '#core/base/http/listing.ts';
import type { ErddapClient } from '#core/clients/erddap/erddap-client.ts';
import type { PortalClient } from '#core/clients/portal/portal-client.ts';
import type { SourceClient } from '#core/clients/source-client.ts';
import { cutOut } from '#core/features/forecast/cut-out.ts';
import { newestRunFor } from '#core/features/forecast/sources/runs.ts';
import type { SourceName } from '#core/features/forecast/sources/source.ts';
import { createSources } from '#core/features/forecast/sources/sources.ts';
import { fetchAlerts, fetchOutline } from '#core/features/warnings/service.ts';
import { interactiveAccess } from '#core/library/library.ts';
import type { LatestRecord, PlatformRecord } from '#core/model/records.ts';
import type { CatalogPart, Source } from '#core/sources/source.ts';
import type { Database } from '#core/store/database.ts';
import { findDamage, markSuspect } from '#core/store/faults.ts';
import type { Storage } from '#core/store/storage.ts';

interface Examination {
  summary: string;
  differences?: string[];
}

const NAMED_AT_MOST = 6;

/** One difference that names the first few, or none for no names. */
function namedDifference(heading: string, names: readonly string[]): string[] {
  if (names.length === 0) return [];
  const more = names.length > NAMED_AT_MOST ? ` and ${names.length - NAMED_AT_MOST} more` : '';
  return [`${heading}: ${names.slice(0, NAMED_AT_MOST).join(', ')}${more}`];
}

interface DoctorContext extends Pick<Environment, 'label' | 'fetch' | 'clock' | 'signal' | 'report'> {
  erddap: ErddapClient | null;
  nws: SourceClient | null;
  portal: PortalClient;
  storage: Storage;
  sources: readonly Source[];
}

/** `differs` works, but is not as Seiche expects. `off` was not tried. */
export interface Finding {
  subject: string;
  verdict: 'ok' | 'differs' | 'failed' | 'off';
  details: string[];
  /** Set where the check is of a source other than GLOS. */
  sourceId?: string;
}

/** Tries the data folder and each service. It stores no platform or value. */
export function examine(context: DoctorContext): Promise<Finding[]> {
  const { portal } = context;
  const check = async (subject: string, run: () => Examination | Promise<Examination>): Promise<Finding> => {
    try {
      const { summary, differences = [] } = await run();
      return {
        subject,
        verdict: differences.length > 0 ? 'differs' : 'ok',
        details: [summary, ...differences],
      };
    } catch (error) {
      const { code, message } = context.report(error);
      return {
        subject,
        verdict: code === 'offline' ? 'off' : 'failed',
        details: [error instanceof Unreachable ? detailedMessageOf(error) : message],
      };
    }
  };
  const platforms = portal.platforms();
  const configurations = portal.configurations();
  const latest = portal.latest(context.clock);

  return Promise.all([
    ...context.storage.databases.map((database) =>
      check(basename(database.name), () => examineFile(database)),
    ),
    check('Platforms', async () =>
      describe(await platforms, 'platform', (rows) => [
        ...strangers(
          'Unknown types',
          rows.map(({ type }) => type),
          isKnownType,
        ),
        ...strangers(
          'Unknown events, shown as decommissioned',
          rows.map(({ event }) => event),
          isKnownEvent,
        ),
      ]),
    ),
    check('Platform summaries', async () =>
      describe(await portal.summaries(), 'dataset', (summaries) => {
        const unlinked = summaries.filter(({ platformId }) => platformId === null).length;
        return unlinked > 0 ? [`${plural(unlinked, 'dataset')} with no platform, and so no parameters`] : [];
      }),
    ),
    check('Parameter configurations', async () =>
      describe(await configurations, 'configuration', (rows) => {
        const units = rows.flatMap((row) => [row.canonicalUnit, row.metricUnit, row.imperialUnit]);
        return strangers('Unknown units, left unconverted', units, (unit) => UNITS.has(unit));
      }),
    ),
    check('Parameters', async () => {
      const listing = await portal.parameters();
      const configured = await configurations.catch(() => null);
      const names = new Set(configured?.records.map(({ standardName }) => standardName));
      return describe(listing, 'parameter', (rows) => {
        const used = configured ? rows.map(({ standardName }) => standardName) : [];
        return strangers('No configuration, so no unit', used, (name) => names.has(name));
      });
    }),
    check('Latest readings', async () =>
      describe(await latest, 'reading', (readings) => examineAge(newestOf(readings).time, context)),
    ),
    check('Observations', async () => {
      const { platformKey, parameterId, time } = newestOf((await latest).records);
      const listing = await portal.observations({
        platformKey,
        parameterIds: [parameterId],
        since: time - DAY,
        now: context.clock(),
      });
      const points = { ...listing, records: listing.records.flatMap((series) => series.points) };
      return describe(points, 'value', (all) =>
        all.length > 0 ? [] : ['None, though there is a latest reading'],
      );
    }),
    check('ERDDAP', async () => examineArchive(context, (await platforms.catch(() => null))?.records ?? [])),
    check('NOAA lake models', () => examineForecast(context, 'ofs')),
    check('GeoMet wind', () => examineForecast(context, 'geomet')),
    check('Forecast files', () => examineForecast(context, 'forecastFiles')),
    // Like a source, it is beside the portal, so that its failure is not the command's.
    check('NWS warnings', () => examineWarnings(context)).then((finding) => ({
      ...finding,
      sourceId: 'nws',
    })),
    ...context.sources
      .filter(({ id, isLocal }) => id !== GLOS && !isLocal)
      .map(async (source) => ({
        ...(await check(source.facts.shortTitle, () => examineSource(source, context))),
        sourceId: source.id,
      })),
  ]);
}

/** Asks for what a sync would. */
async function examineSource(source: Source, { clock }: DoctorContext): Promise<Examination> {
  const parts: CatalogPart[] = [];
  for await (const part of source.list()) parts.push(part);
  const [failure] = parts.flatMap(({ failures = [] }) => failures);
  if (failure) throw new SeicheError(failure.code, failure.message);
  const platforms = new Set(
    parts.flatMap((part) => part.platforms?.records ?? []).map(({ platformKey }) => platformKey),
  );
  const latest = await (source.sampleLatest?.([...platforms]) ?? source.latest?.());
  const readings = latest?.readings ?? [];
  const newest = readings.reduce((time, reading) => Math.max(time, reading.time), -Infinity);
  const isStale = readings.length > 0 && clock() - newest > source.staleAfter;
  return {
    summary: `${plural(platforms.size, 'platform')}, ${plural(readings.length, 'latest reading')}`,
    differences: [
      ...[...parts, latest].flatMap((each) => each?.warnings ?? []),
      ...(isStale ? [`The newest reading is from ${formatAge(newest, clock())}`] : []),
    ],
  };
}

/** Asks for the alerts, and for the outline of one of their zones. */
async function examineWarnings({ nws, report }: DoctorContext): Promise<Examination> {
  if (!nws) throw new SeicheError('offline', 'No address is set.');
  const listing = await fetchAlerts(nws);
  const zone = listing.records[0]?.zones[0];
  const outlineProblems = zone
    ? await fetchOutline(nws, zone).then(
        () => [],
        (error: unknown) => [report(error).message],
      )
    : [];
  return describe(listing, 'lake warning', () => outlineProblems);
}

function examineFile(database: Database): Examination {
  const damage = findDamage(database);
  if (!damage) return { summary: database.name };
  markSuspect(database);
  throw new SeicheError(
    'storage-damaged',
    `${database.name} is damaged, and the next start will salvage it: ${damage}`,
  );
}

function examineAge(newest: number, { clock, label }: DoctorContext): string[] {
  const now = clock();
  if (newest > now + HOUR) return ["The newest is in the future. Is this computer's clock right?"];
  const isStale = now - newest > label.staleAfterHours * HOUR;
  return isStale ? [`The newest is from ${formatAge(newest, now)}. Is this computer's clock right?`] : [];
}

function newestOf(readings: LatestRecord[]): LatestRecord {
  return readings.reduce((a, b) => (b.time > a.time ? b : a));
}

function describe<T>(
  { records, rejections }: Listing<T>,
  noun: string,
  inspect: (records: T[]) => string[],
): Examination {
  const skipped = rejections
    .slice(0, 1)
    .map((first) => `${plural(rejections.length, 'unreadable record')}; ${first}`);
  return { summary: plural(records.length, noun), differences: [...skipped, ...inspect(records)] };
}

function strangers(heading: string, names: (string | null)[], isKnown: (name: string) => boolean): string[] {
  const unknown = [...new Set(names)].filter((name) => name !== null).filter((name) => !isKnown(name));
  return namedDifference(heading, unknown);
}

/** Seiche reads only `obs_N` datasets, so an `ID_archive` one that reaches further back is reported. */
export async function examineArchive(
  context: DoctorContext,
  platforms: readonly PlatformRecord[],
): Promise<Examination> {
  if (!context.erddap) throw new SeicheError('offline', 'No address is set.');
  const starts = await context.erddap.datasetStarts(interactiveAccess(context));
  const startOf = (key: string): number => starts.get(key) ?? Infinity;
  const longer = [...Map.groupBy(platforms, ({ id }) => `${id}_archive`)]
    .filter(([key, own]) => own.every(({ platformKey }) => startOf(key) + DAY < startOf(platformKey)))
    .map(([key]) => key);
  return {
    summary: plural(starts.size, 'dataset'),
    differences: namedDifference('Older data in datasets that Seiche does not read', longer),
  };
}

/** Asks one service for the present frame of Lake Erie, past the cache and with no fallback. */
async function examineForecast(
  { label, fetch, signal, clock }: DoctorContext,
  name: SourceName,
): Promise<Examination> {
  const source = createSources(label, { fetch, signal })[name];
  const area = source?.areas.erie;
  if (!area) throw new SeicheError('offline', 'No address is set.');
  const field = FORECAST_FIELDS.find((each) => label.forecast[each].some((listed) => listed === name));
  if (!field) throw new SeicheError('offline', 'The label uses it for no forecast.');

  const time = frameTimeAt(clock());
  const run = newestRunFor(time, clock(), source.readyAfter);
  const found = await source.read(area, { field, time, run });
  const subject = `Lake Erie's ${field} at ${formatUtc(time)}`;
  if (!found) throw new SeicheError('no-data', `It answers, but does not have ${subject}.`);

  const { values } = cutOut(found.grid, 'erie', field);
  const count = values.filter((value) => !Number.isNaN(value)).length;
  return {
    summary: `${plural(count, 'cell')} of ${subject}`,
    differences: [
      ...(count === 0 ? ['The reply has no values over the lake'] : []),
      ...(found.run < run ? [`The run of ${formatUtc(run)} is late, so an older one stood in`] : []),
    ],
  };
}
