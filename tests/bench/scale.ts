// Seiche at the real portal's size and at ten times that, through `seiche serve`.
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { MINUTE } from '#shared/time/time.ts';
import { buildPoints } from '#core/model/points.ts';
import { ObservationStore } from '#core/store/observation-store.ts';
import { NO_TRAITS } from '../support/deliveries.ts';
import { makeFolder, removeFolder } from '../support/files.ts';
import { callServed, seiche, serve } from '../support/processes.ts';
import { startCrowdedPortal } from './crowded-portal.ts';
import { judge, quantile, show } from './report.ts';

const REAL = { platforms: 600, parameters: 10_000, values: 10_000_000 };
const GROWTH = 10;
const VALUES_A_SERIES = 100_000;
/** For the noise of a shared machine. */
const ALLOWANCE = 1.25;

/** The same two years for as many series as it takes. Gives the first of them. */
function holdValues(folder, count) {
  const database = new Sqlite(join(folder, 'library.sqlite'));
  const store = new ObservationStore(database);
  const start = Date.UTC(2020, 0, 1);
  const points = buildPoints(() => new Float64Array(VALUES_A_SERIES).fill(NaN));
  for (let i = 0; i < VALUES_A_SERIES; i++) {
    points.times[i] = start + i * 10 * MINUTE;
    points.values[i] = Math.round(2800 + 80 * Math.sin(i / 8000) + 9 * Math.sin(i * i)) / 10;
    points.flags[i] = 1;
  }
  const range = { start, end: points.times.at(-1) + 1 };
  const series = database
    .prepare(
      `SELECT series_id AS seriesId, platform_key AS platformKey, name FROM series WHERE name = 'wind_speed' LIMIT ?`,
    )
    .all(count / VALUES_A_SERIES);
  for (const { seriesId } of series)
    store.write([{ ...NO_TRAITS, seriesId, range, points, stage: 'final', fetchedAt: Date.now() }]);
  const held = database.prepare('SELECT sum(count) FROM blocks').pluck().get();
  database.close();
  if (held !== count) throw new Error(`The library holds ${held} values, not ${count}`);
  return series[0];
}

async function medianTime(runs, work) {
  const times = [];
  for (let run = 0; run < runs; run++) {
    const startedAt = performance.now();
    await work();
    times.push(performance.now() - startedAt);
  }
  return quantile(times, 0.5);
}

async function measure(factor) {
  const portal = await startCrowdedPortal(factor * REAL.platforms, factor * REAL.parameters);
  const folders = [];
  const flagsFor = (folder) => ['--api-url', portal.apiUrl, '--data-dir', folder];
  const syncNew = async () => {
    folders.push(makeFolder());
    const { code, stderr } = await seiche(['sync', ...flagsFor(folders.at(-1))]);
    if (code !== 0) throw new Error(stderr);
  };
  await syncNew();
  const firstSync = await medianTime(3, syncNew);
  const flags = flagsFor(folders.at(-1));
  const { platformKey, name } = holdValues(folders.at(-1), factor * REAL.values);

  let server;
  const call = (name, input?) => callServed(server.url, name, input);
  const starts = [];
  for (let run = 0; run < 5; run++) {
    await server?.stop();
    starts.push(
      await medianTime(1, async () => {
        server = await serve(['serve', ...flags]);
        await call('sync.status');
      }),
    );
  }
  const search = (query) => medianTime(31, () => call('search.library', { query, limit: 8 }));
  const chart = {
    series: [{ platformKey, name }],
    period: { from: '2020-01-01', to: '2021-12-31' },
    columns: 1200,
  };
  const times = {
    'Start, to the first answer': quantile(starts, 0.5),
    'First sync': firstSync,
    'Sync again': await medianTime(3, () => call('sync.now')),
    "The console's list": await medianTime(11, () => call('platforms.list')),
    "The library's list": await medianTime(5, () => call('library.list')),
    'Search for a place': await search('sault ste marie'),
    'Search for a common word': await search('buoy'),
    'One platform': await medianTime(31, () => call('platforms.get', { platformKey })),
    'One chart': await medianTime(31, () => call('plot.read', chart)),
  };
  await server.stop();
  await portal.close();
  folders.forEach(removeFolder);
  return times;
}

/** These do the same work at any size. The others read or write every platform. */
const CONSTANT = /^(Start|Search for a place|One)/;

const [real, large] = [await measure(1), await measure(GROWTH)];
const names = Object.keys(real);
show(
  Object.fromEntries(
    names.map((name) => [name, { 'real size, ms': real[name], 'ten times, ms': large[name] }]),
  ),
);
judge(
  names.map((name) => [
    name,
    large[name] / real[name],
    'at most',
    CONSTANT.test(name) ? 2 : GROWTH * ALLOWANCE,
  ]),
);
