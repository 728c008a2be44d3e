import {
  appendFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { DAY, HOUR, MINUTE } from '#shared/time/time.ts';
import { census, hourly, JUNE, makeBuoy } from '../../support/buoy.ts';
import { openDemoWorld, openTestCore, tempFolder } from '../../support/core.ts';
import { download } from '../../support/downloads.ts';
import { readCsv, resourcesIn } from '../../support/files.ts';
import { editPackage, logIn, stampsIn, update } from '../../support/folders.ts';
import { unpackRelease } from '../../support/releases.ts';

const days = (first, count, wt = 293.15) =>
  hourly(JUNE + first * DAY, count * 24, () => ({ wt, wt_aggregate_test: 2 }));
const ONE_FILE = { oneFile: 'lake', layout: 'long' };

/** A buoy with ten days, its owner's download of them, and a way to meet a colleague with an empty data folder. */
async function setUp(request = {}, changes = {}) {
  const { buoy, fetch } = makeBuoy({ rows: days(0, 10), now: JUNE + 100 * DAY, ...changes });
  const hosts = new Set();
  const open = ({ host = 'one.invalid', ...options } = {}) =>
    openTestCore({
      apiUrl: `http://${host}/api`,
      erddapUrl: `http://${host}/erddap`,
      fetch: (url) => (hosts.add(new URL(url).host), fetch(url)),
      clock: () => buoy.now,
      ...options,
    });
  const [owner, out] = [open(), tempFolder()];
  await owner.call('sync.now');
  owner.core.storage.profile.setDownloadFolder(out);
  const save = (more = {}) =>
    download(owner.call, {
      platformKeys: ['obs_1'],
      from: '2022-06-01',
      units: 'metric',
      ...request,
      ...more,
    });
  const job = await save();
  buoy.now += HOUR;
  return { buoy, hosts, open, owner, out, save, job, path: job.path, name: job.files[0] };
}

describe('an update', () => {
  test.each([
    ['CSV', {}],
    ["Excel's long CSV", { format: 'excel-csv', layout: 'long' }],
    ['Parquet', { format: 'parquet' }],
    ['NetCDF', { format: 'netcdf' }],
    ['one table', { ...ONE_FILE, format: 'parquet' }],
  ])('of %s by a colleague keeps the name, and logs what it added and revised', async (_, request) => {
    const { buoy, open, out: before, name } = await setUp(request);
    const out = join(tempFolder(), 'moved');
    renameSync(before, out);
    const stamps = stampsIn(out);
    buoy.now += 2 * DAY;
    expect(await update(open().core, out)).toMatchObject([{ state: 'unchanged', problems: [] }]);
    expect(stampsIn(out)).toEqual(stamps);

    buoy.rows = [...days(0, 3), ...days(3, 1, 294.15), ...days(4, 8)];
    expect(await update(open().core, out)).toMatchObject([
      { files: [name], added: 48, revised: 24, removed: 0 },
    ]);
    expect(readdirSync(out).sort()).toEqual([name, 'datapackage.json', 'updates.log'].sort());
    expect(logIn(out)).toMatch(
      /added 48 values of wt \(2022-06-11 to 2022-06-12\)\n.*revised 24 values of wt \(2022-06-04\)\n$/,
    );
    expect(resourcesIn(out)).toMatchObject([{ path: name, seiche: { values: 288 } }]);
  });

  test('keeps to a closed range, and asks for nothing that is held', async () => {
    const { buoy, owner, out, path } = await setUp({ to: '2022-06-05' });
    Object.assign(buoy, { rows: days(0, 12), windows: [] });
    expect(await update(owner.core, out)).toMatchObject([{ state: 'unchanged' }]);
    expect([buoy.windows, readCsv(path).length]).toEqual([[], 120]);
  });

  test('never puts a poorer file in place of a fuller one, and keeps one that loses a little', async () => {
    const { buoy, open, out, name } = await setUp();
    const stamps = stampsIn(out);
    buoy.rows = days(5, 20);
    const [poorer] = await update(open().core, out);
    expect(poorer.problems[0]).toMatch(
      /stays as it was, since it has 120 values of wt \(2022-06-01 to 2022-06-05\)/,
    );
    buoy.onWindow = () => {
      throw new TypeError('fetch failed');
    };
    expect(await update(open().core, out)).toMatchObject([{ state: 'failed' }]);
    expect(stampsIn(out)).toEqual(stamps);

    Object.assign(buoy, { onWindow() {}, rows: days(0, 10).toSpliced(30, 1) });
    expect(await update(open().core, out)).toMatchObject([{ state: 'updated', removed: 1 }]);
    expect(readCsv(join(out, '_replaced', name))).toHaveLength(240);
  });

  test("does not undo a correction with a library's older values", async () => {
    const { buoy, open, owner, out, path } = await setUp();
    buoy.rows = [...days(0, 1, 280.15), ...days(1, 9)];
    await update(open().core, out);
    buoy.now += HOUR;
    expect(await update(owner.core, out)).toMatchObject([{ state: 'unchanged' }]);
    expect(readCsv(path)[0]['wt (°C)']).toBe('7');
  });

  test.each([
    ['values', {}, (rows) => rows.filter(({ wt_qartod }) => wt_qartod === '4').length, 48],
    ['means', { ...ONE_FILE, mean: 'day' }, (rows) => rows.length, 10],
  ])('of %s keeps the exclusions that the package records', async (_, request, count, expected) => {
    const { buoy, open, owner, out, path } = await setUp(request);
    const ashore = {
      platformKey: 'obs_1',
      parameters: null,
      start: JUNE,
      end: JUNE + 2 * DAY,
      reason: 'Ashore',
    };
    await owner.call('exclusions.add', [ashore]);
    expect(await update(owner.core, out)).toMatchObject([{ state: 'updated' }]);

    buoy.rows = days(0, 12);
    const colleague = open();
    const [{ notes, revised }] = await update(colleague.core, out);
    expect([count(readCsv(path)), revised]).toEqual([expected, 0]);
    expect(notes.at(-1)).toMatch(/exclusions that the folder records.*Ashore/);
    expect(await update(open().core, out)).toMatchObject([{ state: 'unchanged' }]);
    expect(colleague.core.storage.exclusions.list()).toEqual([]);
  });

  test.each([{}, { depth: { top: 1, bottom: 1 } }])(
    'of %j keeps the depth that a sensor had before it was rehung',
    async (request) => {
      const { buoy, open, out, path } = await setUp({ layout: 'long', ...request });
      buoy.parameters[0].depth = 4;
      buoy.rows = days(0, 11);
      expect(await update(open().core, out)).toMatchObject([{ revised: 0, removed: 0, problems: [] }]);
      const depths = readCsv(path).map(({ depth_m }) => depth_m);
      expect(depths).toEqual([...Array(240).fill('1'), ...Array(request.depth ? 0 : 24).fill('4')]);
    },
  );

  test.each([{ layout: 'long' }, ONE_FILE, { mean: 'day' }])(
    'of %j keeps the positions of a mooring that has moved',
    async (request) => {
      const { buoy, open, out, path } = await setUp(request);
      for (const [count, latitude] of [
        [11, 43.2],
        [12, 43.3],
      ]) {
        Object.assign(buoy, { position: [-87.8, latitude], rows: days(0, count) });
        expect(await update(open().core, out)).toMatchObject([{ state: 'updated', revised: 0 }]);
      }
      const perDay = request.mean ? 1 : 24;
      expect(census(readCsv(path), 'latitude')).toEqual({ 43.1: 10 * perDay, 43.2: perDay, 43.3: perDay });
    },
  );

  test.each([
    ['came back to its first depth', () => undefined],
    ['the first release recorded', ({ seiche }) => delete seiche.series[0].depths],
  ])('keeps the depths of a sensor that %s', async (_, edit) => {
    const { buoy, open, out, path } = await setUp({ layout: 'long' });
    editPackage(out, edit);
    for (const [index, depth] of [4, 1, 7].entries()) {
      buoy.parameters[0].depth = depth;
      buoy.rows = days(0, 11 + index);
      expect(await update(open().core, out)).toMatchObject([{ added: 24, revised: 0 }]);
    }
    expect(census(readCsv(path), 'depth_m')).toEqual({ 1: 264, 4: 24, 7: 24 });
  });

  test('that runs twice at once adds and logs its values once', async () => {
    const { buoy, open, out, path } = await setUp();
    buoy.rows = days(0, 11);
    const both = await Promise.all([update(open().core, out), update(open().core, out)]);
    expect(both.flat().filter(({ state }) => state === 'updated')).toHaveLength(1);
    expect([readCsv(path).length, logIn(out).match(/added/g).length]).toEqual([264, 1]);
  });

  test('goes on after a kill between the package and the file, and leaves an edited file alone', async () => {
    const { buoy, open, out, path } = await setUp();
    const earlier = readFileSync(path);
    buoy.rows = days(0, 11);
    await update(open().core, out);
    writeFileSync(path, earlier);
    expect(await update(open().core, out)).toMatchObject([{ state: 'updated', added: 24 }]);

    appendFileSync(path, 'my note\n');
    expect((await update(open().core, out))[0].problems[0]).toMatch(/has been changed since it was written/);
    rmSync(path);
    expect(await update(open().core, out)).toMatchObject([{ state: 'updated', added: 264 }]);
  });

  test('reads a folder of the first release, and never mixes it with real values', async () => {
    const out = join(unpackRelease('0.1.0'), 'downloads');
    const stamps = stampsIn(out);
    const refused = await update((await openDemoWorld({ withArchive: true })).core, out);
    expect(new Set(refused.flatMap(({ problems }) => problems))).toEqual(
      new Set(['Its values are simulated, so only the demo can update it (--demo).']),
    );
    expect(stampsIn(out)).toEqual(stamps);

    const updates = await update((await openDemoWorld({ withArchive: true, isSimulated: true })).core, out);
    expect(updates.map(({ problems, added, removed }) => [problems, added, removed])).toEqual(
      Array(5).fill([[], 0, 0]),
    );
    expect(readdirSync(out)).toEqual(expect.arrayContaining(Object.keys(stamps)));
  });
});

describe("a folder's package", () => {
  test.each([
    [
      'another server',
      ({ seiche }) => (seiche.servers.erddap = 'http://other.invalid/erddap'),
      /came from .*other\.invalid/,
    ],
    [
      'a source that was not added',
      ({ seiche }) => {
        Object.assign(seiche.request, { obs_dataset_id: null, platform: 'harbor:1' });
        seiche.servers = { dataset: 'http://other.invalid/erddap/tabledap/h' };
      },
      /seiche sources add harbor http:\/\/other\.invalid\/erddap\/tabledap\/h$/,
    ],
    ['a file outside the folder', (entry) => (entry.path = '../outside.csv'), /cannot be read/],
    ['a file of another kind', (entry) => (entry.path = 'run.sh'), /cannot be read/],
    ['an unknown option', ({ seiche }) => (seiche.request.smoothing = 3), /newer Seiche/],
    ['an unreadable exclusion', ({ seiche }) => (seiche.series[0].exclusions = [{}]), /cannot be read/],
  ])('that names %s is refused before anything is sent', async (_, edit, message) => {
    const { hosts, open, out } = await setUp();
    editPackage(out, edit);
    const stamps = stampsIn(out);
    hosts.clear();
    expect(await update(open().core, out)).toMatchObject([
      { state: 'failed', problems: [expect.stringMatching(message)] },
    ]);
    expect([hosts.size, stampsIn(out)]).toEqual([0, stamps]);
  });

  test.skipIf(process.platform === 'win32')('cannot lead Seiche out of the folder by a link', async () => {
    const { buoy, open, out } = await setUp();
    const outside = tempFolder();
    mkdirSync(join(outside, 'shelf'));
    buoy.rows = days(0, 11).slice(1);
    for (const [name, target] of [
      ['updates.log', 'log'],
      ['_replaced', 'shelf'],
    ]) {
      rmSync(join(out, name), { recursive: true, force: true });
      symlinkSync(join(outside, target), join(out, name));
      expect((await update(open().core, out))[0].problems[0]).toMatch(/is not a plain file|is a link/);
      rmSync(join(out, name));
    }
    expect(readdirSync(outside, { recursive: true })).toEqual(['shelf']);
  });
});

describe('one table', () => {
  test('is replaced by a later run, where a file for each platform warns of rows that come twice', async () => {
    const { out, owner, save, path } = await setUp({ to: '2022-06-05', ...ONE_FILE });
    const later = await save({ to: '2022-06-08' });
    expect([later.path, readCsv(path).length, resourcesIn(out).length]).toEqual([path, 192, 1]);
    expect(later.command).toContain('--one-file lake');

    rmSync(path);
    expect((await save({ oneFile: null })).notes).toEqual([]);
    expect((await save({ oneFile: null, from: '2022-06-06', to: '2022-06-07' })).notes).toEqual([]);
    const { notes } = await save({ oneFile: null, to: '2022-06-04' });
    expect(notes).toEqual([
      expect.stringMatching(/counts rows twice: T-1_obs_1_2022-06-01_2022-06-05_long\.csv/),
    ]);

    const updates = await update(owner.core, out);
    expect(updates.map(({ files, notes }) => [files[0].slice(10, 31), notes.length])).toEqual([
      ['2022-06-01_2022-06-05', 1],
      ['2022-06-06_2022-06-07', 0],
      ['2022-06-01_2022-06-04', 1],
    ]);

    writeFileSync(path, 'my own');
    await expect(save()).rejects.toThrow(/lake\.csv has been changed/);
  });

  test("stays when a platform fails, and a lake's folder gains the platform that had failed", async () => {
    const { call, core, world, reopen } = await openDemoWorld({ withArchive: true });
    const [table, each] = [tempFolder(), tempFolder()];
    const request = {
      lake: 'erie',
      types: ['tower'],
      parameters: ['wind-speed'],
      from: '2025-07-01',
      to: '2025-07-01',
    };
    await call('sync.now');
    core.storage.profile.setDownloadFolder(table);
    const whole = await download(call, { ...request, ...ONE_FILE });
    const members = whole.items.filter(({ files }) => files.length > 0);
    const rows = readCsv(join(table, 'lake.csv'));
    expect(new Set(rows.map(({ platform }) => platform))).toEqual(
      new Set(members.map(({ platform }) => platform)),
    );
    expect(members.length).toBeGreaterThan(1);

    const stamps = stampsIn(table);
    Object.assign(world, { fault: 'server-error', faultyPath: new RegExp(`/${members[0].platformKey}\\.`) });
    const other = reopen({ folder: tempFolder() });
    await other.call('sync.now');
    other.core.storage.profile.setDownloadFolder(table);
    const failed = await download(other.call, { ...request, ...ONE_FILE });
    expect([failed.state, failed.items.flatMap(({ shortfalls }) => shortfalls).at(-1)]).toEqual([
      'incomplete',
      'lake.csv stays as it was.',
    ]);
    expect(await update(other.core, table)).toMatchObject([{ state: 'failed' }]);
    expect(stampsIn(table)).toEqual(stamps);

    other.core.storage.profile.setDownloadFolder(each);
    await download(other.call, request);
    expect(
      (await download(other.call, { ...request, ...ONE_FILE })).items.flatMap(({ files }) => files),
    ).toContain('lake_incomplete.csv');
    world.fault = undefined;
    const states = (await update(other.core, each)).map(({ state, files }) => [state, files[0]]);
    expect(states).toContainEqual(['new', expect.stringContaining(members[0].platformKey)]);
    expect(states).toContainEqual(['updated', 'lake.csv']);
    expect([
      readCsv(join(each, 'lake.csv')),
      readdirSync(each).filter((name) => /incomplete/.test(name)),
    ]).toEqual([rows, []]);
  });
});

test('the app keeps a folder current on a schedule, until it is turned off', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const { buoy, owner, out, job, path } = await setUp();
  const folders = async () => (await owner.call('downloads.list')).folders;
  const settled = () =>
    vi.waitUntil(async () => (await folders()).find(({ activity }) => activity === null), { interval: 5 });
  await expect(owner.call('downloads.controlFolder', { folder: out, action: 'update' })).rejects.toThrow(
    /no longer kept/,
  );

  await owner.call('downloads.keepFolder', { id: job.id });
  expect(await settled()).toMatchObject({
    folder: out,
    command: expect.stringMatching(/^seiche update /),
    last: { summary: '1 file had nothing new.' },
  });
  Object.assign(buoy, { rows: days(0, 11), now: buoy.now + 7 * HOUR });
  vi.advanceTimersByTime(MINUTE);
  expect((await settled()).last).toMatchObject({ summary: 'Updated 1 file: 24 values added.', problems: [] });
  expect(readCsv(path)).toHaveLength(264);

  await owner.call('downloads.controlFolder', { folder: out, action: 'release' });
  expect(await folders()).toEqual([]);
});
