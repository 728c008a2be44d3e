import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { BLANK_REQUEST } from '#shared/domain/downloads.ts';
import { describeYield, filesOf } from '#shared/domain/jobs.ts';
import { DAY, HOUR, MINUTE } from '#shared/time/time.ts';
import { checkAlerts } from '#core/features/alerts/check-alerts.ts';
import { importWords } from '#core/features/imports/command-words.ts';
import { turnAt } from '#core/features/imports/turns.ts';
import { loadLabel } from '#core/model/label/load-label.ts';
import { openAccountWorld } from '../../support/accounts.ts';
import { openTestCore, tempFolder } from '../../support/core.ts';
import { seiche } from '../../support/processes.ts';

const KEY = 'mine:Dock';
const START = Date.UTC(2020, 5, 1);
const minutes = (count, from = 0) =>
  [
    'time,Temp (°C)',
    ...Array.from(
      { length: count },
      (_, row) => `${new Date(START + (from + row) * MINUTE).toJSON()},${row % 20}`,
    ),
  ].join('\n');

function callersOf({ call }) {
  const send = async (text, name = 'dock.csv', piece = 1e6) => {
    const [id, bytes] = [randomUUID(), Buffer.from(text)];
    for (let offset = 0; offset < bytes.length; offset += piece)
      await call('imports.send', {
        id,
        offset,
        base64: bytes.toString('base64', offset, offset + piece),
      });
    return { id, name };
  };
  const run = (files, more = {}) =>
    call('imports.run', {
      runId: randomUUID(),
      files,
      choices: {},
      target: { name: 'Dock' },
      ...more,
    });
  return { send, run };
}

function setUp(options = {}) {
  const opened = openTestCore({ fetch: null, ...options });
  return { ...opened, ...callersOf(opened), scratch: join(opened.core.lockFolder, 'dropped-1') };
}

test('a file that comes in pieces is previewed beside one that is refused, and imported once answered', async () => {
  const { call, send, run } = setUp();
  const files = [
    await send('Time,Temp (°C)\n2020-06-01 08:00,4.5\n', 'a.csv', 7),
    await send('a poem\n', 'b.txt'),
  ];
  expect(await call('imports.preview', { files, choices: {} })).toMatchObject([
    { preview: { questions: [{ about: 'zone' }], columns: [{ unit: 'celsius' }] }, refusal: null },
    { preview: null, refusal: expect.stringMatching(/time/) },
  ]);
  await expect(run([files[0]])).rejects.toThrow(/^a\.csv: .*no zone/);
  await expect(run(files, { choices: { zone: 'EST' } })).rejects.toThrow(/^b\.txt: /);
  expect(await call('platforms.list')).toEqual([]);
  expect(await run([files[0]], { choices: { zone: 'EST' } })).toMatchObject({
    added: 1,
    files: [{ first: START + 13 * HOUR }],
  });
});

test('copies are private, and go when discarded, when unused, at the end and after a kill', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => vi.useRealTimers());
  let now = Date.now();
  const folder = tempFolder();
  const left = join(folder, 'locks', 'dropped-7');
  mkdirSync(left, { recursive: true });
  writeFileSync(join(left, 'a'), 'a');
  const { core, call, send, scratch } = setUp({ folder, clock: () => now });
  const [first, second, third] = [await send('1'), await send('2'), await send('3')];
  await expect.poll(() => existsSync(left)).toBe(false);
  if (process.platform !== 'win32') expect(statSync(scratch).mode & 0o777).toBe(0o700);

  // Another Seiche that starts meanwhile leaves them alone.
  await setUp({ lockFolder: core.lockFolder }).send('4');
  await call('imports.discard', { ids: [first.id] });
  now += HOUR;
  await call('imports.preview', { files: [third], choices: {} });
  now += MINUTE;
  vi.advanceTimersByTime(5 * MINUTE);
  await expect.poll(() => readdirSync(scratch)).toEqual([third.id]);
  await expect(call('imports.preview', { files: [second], choices: {} })).rejects.toMatchObject({
    code: 'not-found',
  });
  await core.close();
  expect(existsSync(scratch)).toBe(false);
});

test('a missing piece or a path for an id is refused, and so is any call on a kiosk or under a label without imports', async () => {
  const { call, send } = setUp();
  const { id } = await send('abc');
  await expect(call('imports.send', { id, offset: 4, base64: 'YQ==' })).rejects.toMatchObject({
    code: 'not-found',
  });
  await expect(call('imports.send', { id: '../a', offset: 0, base64: '' })).rejects.toMatchObject({
    code: 'invalid-input',
  });
  await expect(setUp({ isKiosk: true }).send('a')).rejects.toThrow(/kiosk/i);
  const features = { ...loadLabel().features, imports: false };
  await expect(setUp({ label: { features } }).send('a')).rejects.toThrow('turned off "imports"');

  const folder = tempFolder();
  writeFileSync(join(folder, 'label.json'), '{ "features": { "imports": false } }');
  const flags = ['--offline', '--data-dir', folder, '--label', join(folder, 'label.json')];
  expect((await seiche(['import', 'a.csv', '--name', 'a', ...flags])).stderr).toContain(
    'turned off "imports"',
  );
});

test('a running import tells its progress, cannot be undone, and leaves nothing when canceled', async () => {
  const { call, send, run } = setUp();
  const runId = randomUUID();
  const running = run([await send(minutes(150_000))], { runId });
  let progress = null;
  while (!(progress?.rows > 40_000))
    progress = await new Promise(setImmediate).then(() => call('imports.progress', { runId }));
  expect(progress.fraction).toBeCloseTo(progress.rows / 150_000);
  const [entry] = await call('imports.list');
  expect(entry).toMatchObject({ isFinished: false, isRunning: true });
  await expect(call('imports.undo', entry)).rejects.toThrow('is running');
  await call('imports.cancel', { runId });
  await expect(running).rejects.toMatchObject({ code: 'canceled' });
  expect([await call('imports.list'), await call('library.list')]).toEqual([[], []]);
});

test('imports into one platform take turns, and only the latest can be undone', async () => {
  const { core, call, send, run } = setUp();
  const [a, b] = [await send(minutes(10)), await send(minutes(10, 5))];
  const release = turnAt(core, KEY).tryAcquire();
  const runId = randomUUID();
  const waiting = run([b], { runId, target: { name: 'DOCK' } });
  await run([a], { target: { name: 'Pier' } });
  expect(await call('imports.progress', { runId })).toMatchObject({ file: null });
  release();
  await waiting;
  expect(await run([a])).toMatchObject({ platformKey: 'mine:DOCK', added: 5, differing: 5 });

  const [latest, earlier] = (await call('imports.list')).filter(
    ({ platformKey }) => platformKey === 'mine:DOCK',
  );
  await expect(call('imports.undo', earlier)).rejects.toThrow('no longer the latest');
  await call('imports.undo', latest);
  await expect(call('imports.undo', latest)).rejects.toThrow('no longer the latest');
});

test('the command that the screen shows imports the same', async () => {
  const { call, send, run } = setUp();
  const text = 'Time (UTC);a (°C);b 2m (mg/L);c;d (%)\n01/02/2020 10:00;1,250;2,5;3;4\n';
  const target = { name: '-North dock', position: { latitude: -46.5, longitude: -87.25 } };
  const corrections = {
    a: { standardName: 'air_temperature', unit: '°F', depth: -2.5 },
    b_2m: { depth: null, standardName: null, unit: '' },
    c: { isSkipped: true },
  };
  const choices = {
    zone: '-03:30',
    isZoneForced: true,
    dateOrder: 'dmy',
    decimalMark: 'comma',
    depth: 1.5,
    corrections,
  };
  const { platformKey } = await run([await send(text)], { target, choices });
  const { series } = await call('platforms.get', { platformKey });
  expect(Object.fromEntries(series.map(({ name, depth }) => [name, depth]))).toEqual({
    a: -2.5,
    b_2m: null,
    d: 1.5,
  });

  const folder = tempFolder();
  writeFileSync(join(folder, 'dock.csv'), text);
  const words = importWords([join(folder, 'dock.csv')], target, choices);
  expect(await seiche([...words, '--offline', '--data-dir', folder])).toMatchObject({ code: 0 });
  expect(await setUp({ folder }).call('platforms.get', { platformKey })).toMatchObject({
    series,
    ...target.position,
  });
});

test('in the demo, an old import keeps its last readings, and its files are not called simulated', async () => {
  const { call, send, run, folder } = setUp({ isSimulated: true });
  await run([await send(minutes(3))]);
  expect(await call('platforms.list')).toMatchObject([
    { status: 'imported', headlines: { water: { latest: { value: 2 } } } },
  ]);
  const series = [{ platformKey: KEY, name: 'temp' }];
  const { file } = await call('export.csv', {
    series,
    span: '7d',
    hidden: [],
    layout: 'wide',
    units: 'metric',
  });
  expect(file.name).toMatch(/^mine-Dock_/);
  const listed = await seiche(['platforms', '--source', 'mine', '--json', '--offline', '--data-dir', folder]);
  expect(JSON.parse(listed.stdout)).toMatchObject([{ latitude: null, longitude: null }]);
  await call('downloads.start', { ...BLANK_REQUEST, platformKeys: [KEY] });
  await expect.poll(async () => (await call('downloads.list')).jobs[0].state).toBe('done');
  const [job] = (await call('downloads.list')).jobs;
  expect(describeYield(job, true)).toBe('3 values in 1 file');
  expect(filesOf(job)[0]).toMatch(/^mine-Dock_/);
  expect(readFileSync(join(job.folder, 'datapackage.json'), 'utf8')).toMatch(/"simulated": false/);
});

test('an import can be favored and watched, and the portal hears nothing of it', async () => {
  const app = await openAccountWorld('portal');
  const { core, call, world, api } = app;
  const add = async (age, value) => {
    const { send, run } = callersOf(app);
    await run([await send(`time,Temp (°C)\n${new Date(world.now - age).toJSON()},${value}`)]);
  };
  const events = async () => {
    await checkAlerts(core);
    return call('alertEvents.active');
  };
  await add(400 * DAY, 30);
  await call('favorites.set', { platformKey: KEY, isFavorite: true });
  await call('alerts.create', { platformKey: KEY, seriesName: 'temp', name: 'Warm', min: null, max: 25 });
  expect(await events()).toEqual([]);
  world.now += 10 * DAY;
  await add(5 * DAY, 26);
  expect(await events()).toMatchObject([{ alertName: 'Warm' }]);
  expect(await call('desktop.takeNotices', { language: 'en' })).toMatchObject([{ title: 'Earlier: Warm' }]);
  expect(JSON.stringify(await call('favorites.list'))).toContain(KEY);
  expect(JSON.stringify(api.calls)).not.toMatch(/Dock|Warm/);
});
