import { basename } from 'node:path';
import { SeicheError } from '#shared/domain/errors.ts';
import { isKnownType } from '#shared/domain/platforms.ts';
import { isKnownEvent } from '#shared/domain/status.ts';
import { plural } from '#shared/text/text.ts';
import { DAY, formatAge, HOUR } from '#shared/time/time.ts';
import { UNITS } from '#shared/units/table.ts';
import type { Core } from '#core/app/core.ts';
import type { LatestRecord, Listing } from '#core/model/records.ts';
import { findDamage, markSuspect, type Database } from '#core/store/database.ts';
import { listNames, type Examination } from './examination.ts';
import { examineArchive } from './examine-archive.ts';
import { examineForecast } from './examine-forecast.ts';

/** `differs` works, but is not as Seiche expects. `off` was not tried. */
export interface Finding {
  subject: string;
  verdict: 'ok' | 'differs' | 'failed' | 'off';
  details: string[];
}

/** Tries the data folder and each service. It stores nothing. */
export function examine(core: Core): Promise<Finding[]> {
  const { portal } = core;
  const check = async (subject: string, run: () => Examination | Promise<Examination>): Promise<Finding> => {
    try {
      const { summary, differences = [] } = await run();
      return {
        subject,
        verdict: differences.length > 0 ? 'differs' : 'ok',
        details: [summary, ...differences],
      };
    } catch (error) {
      const { code, message } = core.report(error);
      return { subject, verdict: code === 'offline' ? 'off' : 'failed', details: [message] };
    }
  };
  const platforms = portal.platforms();
  const configurations = portal.configurations();
  const latest = portal.latest(core.clock());

  return Promise.all([
    ...core.storage.databases.map((database) => check(basename(database.name), () => examineFile(database))),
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
      describe(await latest, 'reading', (readings) => examineAge(newestOf(readings).time, core)),
    ),
    check('Observations', async () => {
      const { platformKey, parameterId, time } = newestOf((await latest).records);
      const listing = await portal.observations({
        platformKey,
        parameterIds: [parameterId],
        since: time - DAY,
      });
      const points = { ...listing, records: listing.records.flatMap((series) => series.points) };
      return describe(points, 'value', (all) =>
        all.length > 0 ? [] : ['None, though there is a latest reading'],
      );
    }),
    check('ERDDAP', async () => examineArchive(core, (await platforms.catch(() => null))?.records ?? [])),
    check('NOAA lake models', () => examineForecast(core, 'ofs')),
    check('GeoMet wind', () => examineForecast(core, 'geomet')),
    check('Forecast files', () => examineForecast(core, 'forecastFiles')),
  ]);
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

function examineAge(newest: number, { clock, label }: Core): string[] {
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
  return listNames(heading, unknown);
}
