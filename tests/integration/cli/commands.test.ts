import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { DAY, formatUtcDay, HOUR } from '#shared/time/time.ts';
import { startDemoPortal } from '#main/demo/demo-portal.ts';
import { listenOnLoopback } from '#main/net/loopback.ts';
import { tempFolder, tinyPortal } from '../../support/core.ts';
import { readCsv, resourcesIn } from '../../support/files.ts';
import { deadApiUrl, seiche } from '../../support/processes.ts';

const daysAgo = (days) => formatUtcDay(Date.now() - days * DAY);

async function setUp() {
  const world = { lag: 0, faultFor: undefined };
  const portal = await startDemoPortal({
    clock: () => Date.now() - world.lag,
    faultFor: (url) => world.faultFor?.(url),
  });
  onTestFinished(portal.close);
  const folder = tempFolder();
  const out = join(folder, 'out');
  const run = (...args) => seiche([...args, '--api-url', portal.services.api, '--data-dir', folder]);
  const resources = () => resourcesIn(out);
  return {
    world,
    portal,
    folder,
    out,
    run,
    resources,
    download: (...args) => run('download', '--out', out, ...args),
  };
}

describe('wrong usage exits with 2 and names the cause', () => {
  test.each([
    [['frobnicate'], /Unknown command "frobnicate"/],
    [['platforms', '--jsno'], /--json/],
    [['platforms', 'erie'], /too many arguments/],
    [['platforms', '--lake', 'tahoe'], /no lake "tahoe".*superior/],
    [['platforms', '--api-url', 'http://127.0.0.1:1'], /cannot be used with/],
    [['platforms', '--label', 'nowhere'], /Cannot use the label/],
    [['latest', 'NOPE'], /No platform has the id "NOPE". See/],
    [['latest', 'SIMS01'], /Did you mean .*SIM-S01 \(Heron Shoal Buoy\)/],
    [['latest', 'heron shoal'], /Did you mean SIM-S01/],
    [['download', 'SIM-S01', '--out', 'unused', '--months', '6-13'], /months from 1 to 12/],
    [['download', 'SIM-S01', '--out', 'unused', '--qartod', '5'], /1 \(good\)/],
    [['download', 'SIM-S01', '--out', 'unused', '--parameter', 'wind_sped'], /Did you mean wind_speed/],
    [
      ['download', 'SIM-S01', '--out', 'unused', '--parameter', 'water temp'],
      /Did you mean sea_water_temperature\b/,
    ],
    [['sync', '--offline'], /--offline/],
    [['sync', '--kiosk'], /--kiosk is for the app and for serve/],
    [['download', 'SIM-S01', '--out', 'file.parquet'], /names a file.*--format parquet/],
    [['download', 'SIM-S01', '--out', 'unused', '--refresh', '--offline'], /cannot go with --offline/],
    [['download', '--lake', 'erie', 'huron', '--out', 'unused'], /is a lake.*--lake huron/],
    [
      ['download', 'SIM-S01', '--out', 'unused', '--from', '2026-01', '--to', '2026-02', '--months', '7'],
      /No day from 2026-01-01 to 2026-02-28/,
    ],
    [['serve', '--port', '99999'], /0 to 65535/],
    [['download', 'SIM-S01'], /--out/],
    [['download', '--out', 'unused'], /Name at least one platform/],
    [['download', 'SIM-S01', '--out', 'unused', '--from', '03/04/2026'], /ambiguous.*YYYY-MM-DD/],
    [['download', 'SIM-S01', '--out', 'unused', '--to', '2026-02-30'], /no such day/],
    [
      ['download', 'SIM-S01', '--out', 'unused', '--from', '2026-3-2', '--to', '2026-03-01'],
      /2026-03-02, is after/,
    ],
    [['download', 'SIM-S01', '--out', 'unused', '--layout', 'tall'], /wide, long/],
    [['download', 'SIM-S01', '--out', 'unused', '--parameter', 'luck'], /parameter "luck"/],
  ])('%j', async (args, message) => {
    const { code, stdout, stderr } = await seiche([...args, '--demo', '--data-dir', tempFolder()]);
    expect([code, stdout]).toEqual([2, '']);
    expect(stderr).toMatch(message);
  });

  test('an id that several datasets share is refused with their obs_N', async () => {
    const { replies, fetch } = tinyPortal();
    const { features } = replies['obs-datasets.geojson'];
    features.push({
      ...features[0],
      properties: { ...features[0].properties, obs_dataset_id: 2, platform_name: '\u001b[2JPrior' },
    });
    const server = createServer(async ({ url }, response) =>
      response.end(await (await fetch(`http://tiny${url}`)).text()),
    );
    const { origin, close } = await listenOnLoopback(server, 0);
    onTestFinished(close);
    const { code, stderr } = await seiche(['latest', 't-1', '--api-url', origin, '--data-dir', tempFolder()]);
    expect([code, stderr]).toEqual([
      2,
      'error: "t-1" matches several datasets. Name one: obs_1 (Tiny), obs_2 ( [2JPrior).\n',
    ]);
  });
});

test('options that are repeated, listed or pasted give what was meant', async () => {
  const { run, portal, folder } = await setUp();
  const listed = JSON.parse(
    (await run('platforms', '--lake', 'erie', '–lake', '“Lake Huron”', '--JSON')).stdout,
  );
  expect(new Set(listed.map(({ lake }) => lake))).toEqual(new Set(['erie', 'huron']));

  const [month, other] = [1, 180].map((days) => Number(daysAgo(days).slice(5, 7)));
  const words = `download SIM–S01,sim-s02 --lake st-clair --lake huron --from ${daysAgo(1)} --months ${month} --months ${other}
    --parameter wind_speed;air_temperature --out=~/x --api-url ${portal.services.api} --data-dir=~`;
  const { code } = await seiche(words.split(/\s+/), { HOME: folder, USERPROFILE: folder });
  const resources = resourcesIn(join(folder, 'x'));
  expect([code, new Set(resources.map(({ path }) => path.slice(0, 5)))]).toEqual([
    0,
    new Set(['SIM-S', 'SIM-C', 'SIM-H']),
  ]);
  expect(resources[0].seiche.request).toMatchObject({
    months: [month, other].sort((a, b) => a - b),
    parameters: ['wind_speed', 'air_temperature'],
  });
});

describe('when the portal is down', () => {
  test('an empty library is an error', async () => {
    const { code, stderr } = await seiche([
      'platforms',
      '--api-url',
      await deadApiUrl(),
      '--data-dir',
      tempFolder(),
    ]);
    expect(code).toBe(1);
    expect(stderr).toMatch(/library is empty.*cannot be reached/);
  });

  test('a stale library is used, with a warning and its age', async () => {
    const { run, portal, folder } = await setUp();
    const before = await run('latest', 'SIM-S01', '--json');
    await portal.close();
    new Sqlite(join(folder, 'library.sqlite'))
      .exec(`UPDATE sync_times SET synced_at = synced_at - ${3 * DAY}`)
      .close();

    const after = await run('latest', 'SIM-S01', '--json');
    expect([after.code, after.stdout]).toEqual([0, before.stdout]);
    expect(after.stderr).toMatch(
      /Warning: The portal cannot be reached.*\nWarning: Using the library, synced 3 days ago/,
    );
  });

  test('doctor says which part and why', async () => {
    const { run, world } = await setUp();
    world.faultFor = ({ pathname }) =>
      ({ '/api/v1/parameters': 'forbidden', '/api/v1/obs-datasets.geojson': 'malformed-record' })[pathname];
    const { code, stdout } = await run('doctor');
    expect(stdout).toMatch(/Parameters +failed +The portal refused/);
    expect(stdout).toMatch(
      /Platforms +differs +371 platforms\n +1 unreadable record; record 1: properties.obs_dataset_id/,
    );
    expect(stdout).toMatch(/ERDDAP +off/);
    expect(code).toBe(1);
  });
});

test('--offline makes no request', async () => {
  const { run, download, world } = await setUp();
  await run('sync');
  const requests = [];
  world.faultFor = (url) => void requests.push(url);
  const results = [
    await run('platforms', '--offline'),
    await run('doctor', '--offline'),
    await download('SIM-S02', '--offline'),
  ];
  expect([results.map(({ code }) => code), requests]).toEqual([[0, 0, 1], []]);
});

test('several commands can start on one new folder at once', async () => {
  const { run } = await setUp();
  const results = await Promise.all(Array.from({ length: 4 }, () => run('sync')));
  expect(results.map(({ code, stderr }) => [code, stderr])).toEqual(Array(4).fill([0, '']));
});

test('a library with nothing to salvage is replaced, and the command goes on', async () => {
  const { run, folder } = await setUp();
  writeFileSync(join(folder, 'library.sqlite'), 'not a database'.repeat(100));
  const { code, stderr } = await run('platforms');
  expect([code, stderr]).toEqual([0, expect.stringMatching(/library.sqlite was damaged/)]);
});

describe('download', () => {
  test('dates are UTC days, both included, and a standard name takes all its depths', async () => {
    const { download } = await setUp();
    const { stdout } = await download(
      'SIM-S01',
      '--from',
      daysAgo(5),
      '--to',
      daysAgo(3),
      '--layout',
      'LONG',
      '--parameter',
      'Sea_Water_Temperature',
    );
    expect(basename(stdout.trim())).toBe(`SIM-S01_obs_1_${daysAgo(5)}_${daysAgo(3)}_long.csv`);
    const rows = readCsv(stdout.trim());
    expect(new Set(rows.map(({ time_utc }) => time_utc.slice(0, 10)))).toEqual(
      new Set([5, 4, 3].map(daysAgo)),
    );
    expect(new Set(rows.map(({ depth_m }) => depth_m))).toEqual(
      new Set(['0', '3', '6', '10', '15', '20', '30']),
    );
  });

  test('the same request updates its file; any other gets a new one', async () => {
    const { download, world, out, resources } = await setUp();
    const request = ['SIM-S01', '--parameter', 'wind_speed', '--from', daysAgo(3), '--to', daysAgo(0)];
    world.lag = 20 * HOUR;
    const path = (await download(...request)).stdout.trim();
    const earlier = readCsv(path).length;
    world.lag = 0;
    expect((await download(...request)).stdout.trim()).toBe(path);
    expect(readCsv(path).length).toBeGreaterThan(earlier);

    const strangers = path.replace('.csv', '_2.csv');
    writeFileSync(strangers, 'mine');
    expect((await download(...request, '--units', 'imperial')).stdout.trim()).toBe(
      path.replace('.csv', '_3.csv'),
    );
    expect(readFileSync(strangers, 'utf8')).toBe('mine');
    expect(resources().map(({ seiche }) => seiche.series[0].unit)).toEqual(['m/s', 'kts']);
    expect(readdirSync(out)).toHaveLength(4);
  });

  test('a file that the user has changed since is not overwritten', async () => {
    const { download } = await setUp();
    const path = (await download('SIM-S02')).stdout.trim();
    writeFileSync(path, 'my corrections');
    expect((await download('SIM-S02')).stdout.trim()).not.toBe(path);
    expect(readFileSync(path, 'utf8')).toBe('my corrections');
  });

  test("a lake's platforms that lack the parameter are skipped, and one that fails stops no other", async () => {
    const { run, download, world, resources } = await setUp();
    await run('sync');
    let count = 0;
    world.faultFor = ({ pathname }) => (pathname.endsWith('/obs') && ++count === 1 ? 'forbidden' : undefined);
    const { code, stderr } = await download('--lake', 'michigan', '--parameter', 'battery_voltage');
    expect(stderr).toMatch(/\[\d+\/75\] SIM-M\d+: failed\n {2}Missing .*HTTP 403/);
    expect(stderr).toMatch(/^Wrote [\d,]+ values in \d+ files\. Skipped \d+ platforms with no data/m);
    expect(stderr).not.toContain('no file');
    expect(code).toBe(1);
    expect(resources().length).toBeGreaterThan(1);
  });

  test('a label that turns downloads off turns the command off', async () => {
    const { download, folder, out } = await setUp();
    const label = join(folder, 'label.json');
    writeFileSync(label, '{ "features": { "downloadData": false } }');
    const { code, stderr } = await download('SIM-S02', '--label', label);
    expect([code, stderr, existsSync(out)]).toEqual([2, expect.stringContaining('downloadData'), false]);
  });

  test('days beyond the API are named, and the download counts as incomplete', async () => {
    const { download, resources } = await setUp();
    const { code, stderr } = await download('SIM-S02', '--from', daysAgo(40));
    expect(stderr).toContain(`Missing ${daysAgo(40)} to ${daysAgo(30)}`);
    expect([code, resources()[0].seiche.shortfalls.length]).toEqual([1, 1]);
  });

  test('a folder that cannot be used is named, and nothing in it is harmed', async () => {
    const { download, run, folder } = await setUp();
    writeFileSync(join(folder, 'out'), '');
    expect(await download('SIM-S02')).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/Cannot use the folder.*a file is in the way/),
    });
    writeFileSync(join(folder, 'datapackage.json'), '{oops');
    expect(await run('download', 'SIM-S02', '--out', folder)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/not a data package/),
    });
    expect(readFileSync(join(folder, 'datapackage.json'), 'utf8')).toBe('{oops');
  });

  test.runIf(process.platform === 'linux')(
    'a disk that fills is named, and leaves no file behind',
    async () => {
      const { download, out } = await setUp();
      // A real full disk needs root to make, so every write to an open file gets the system's error for one.
      const failWrites = `import { open } from 'node:fs/promises';
      const full = await open('/dev/full', 'w');
      const files = Object.getPrototypeOf(full), { writeFile } = files;
      files.writeFile = (bytes) => writeFile.call(full, bytes);`;
      vi.stubEnv('NODE_OPTIONS', `--import=data:text/javascript,${encodeURIComponent(failWrites)}`);
      onTestFinished(() => vi.unstubAllEnvs());
      const { code, stderr } = await download('SIM-S02');
      expect([code, stderr, readdirSync(out)]).toEqual([
        1,
        expect.stringMatching(/Cannot write to .*: the disk is full/),
        [],
      ]);
    },
  );

  test('from the demo, everything says simulated', async () => {
    const folder = tempFolder();
    const { stdout, stderr } = await seiche([
      'download',
      'SIM-S02',
      '--from',
      daysAgo(40),
      '--out',
      folder,
      '--demo',
      '--data-dir',
      folder,
    ]);
    expect(basename(stdout)).toMatch(/^simulated_/);
    expect(stderr).toMatch(/simulated/);
    expect(resourcesIn(folder)[0].seiche.simulated).toBe(true);
  });
});
