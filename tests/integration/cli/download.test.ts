import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { tempFolder } from '../../support/core.ts';
import { windowOf } from '../../support/downloads.ts';
import { downloadArguments, expectWholeRecord, VALUES } from '../../support/east-superior.ts';
import { makeFolder, removeFolder, resourcesIn, valuesIn } from '../../support/files.ts';
import { seiche, startSeiche } from '../../support/processes.ts';
import {
  cacheReplies,
  lacksRecordings,
  marquetteValues,
  NO_RECORDINGS,
  replayFlags,
  startReplay,
} from '../../support/replay.ts';

const cached = cacheReplies();
const library = makeFolder();
let replay, intercept;

beforeAll(async () => {
  if (!lacksRecordings)
    replay = await startReplay({
      intercept: async (request) => (await intercept?.(request)) ?? cached(request),
    });
});
afterAll(async () => {
  await replay?.close();
  removeFolder(library);
});
beforeEach(({ skip }) => {
  skip(lacksRecordings, NO_RECORDINGS);
  intercept = undefined;
});

test.each([
  ['csv', 'wide', 1],
  ['parquet', 'long', 1],
  ['netcdf', 'wide', 1],
  // Each reads back all 22 years, so the other layouts belong to `npm run soak`.
  ...(process.env.SOAK
    ? [
        ['csv', 'long', 1],
        ['excel-csv', 'wide', 1],
        ['excel-csv', 'long', 2],
        ['parquet', 'wide', 1],
      ]
    : []),
])(
  '45004 as %s, %s, is exactly its values, in %i file(s) that the data package describes',
  async (format, layout, count) => {
    const { code, stdout } = await seiche([
      ...downloadArguments(replay, library),
      '--format',
      format,
      '--layout',
      layout,
    ]);
    const paths = stdout.trim().split('\n');
    expect([code, paths.length]).toEqual([0, count]);
    await expectWholeRecord(replay, paths);

    const resources = resourcesIn(join(library, 'out')).slice(-count);
    expect(resources.reduce((sum, { seiche }) => sum + seiche.values, 0)).toBe(VALUES);
    expect(resources[0].citation).toMatch(
      /^NOAA National Data Buoy Center\. East Superior \(45004\)\..*Retrieved \d{4}-/,
    );
    expect(resources[0].licenses[0].title).toMatch(/^Replayed/);
    if (format === 'excel-csv') expect(resources[0].seiche.rows).toBeLessThan(1_048_576);
  },
);

test('the older schema gives the same, and with no dates it is the whole record', async () => {
  const older = await startReplay({ schema: 'older' });
  onTestFinished(older.close);
  const folder = tempFolder();
  const { code, stdout } = await seiche([
    'download',
    '45004',
    'SPOT-1360',
    '--units',
    'canonical',
    '--out',
    folder,
    '--data-dir',
    folder,
    ...replayFlags(older),
  ]);
  const [buoy, marquette] = stdout.trim().split('\n');
  expect(code).toBe(0);
  await expectWholeRecord(older, [buoy]);
  expect(valuesIn(marquette)).toEqual(marquetteValues(older));
});

test.skipIf(process.platform === 'win32')(
  'Ctrl+C stops it, and the same command goes on from there',
  async () => {
    const folder = tempFolder();
    const starts = [];
    const { child, ended } = startSeiche(downloadArguments(replay, folder));
    intercept = ({ url }) =>
      windowOf(url) && starts.push(windowOf(url).start) === 6
        ? (child.kill('SIGINT'), ended.then(() => false))
        : undefined;
    expect(await ended).toMatchObject({ code: 1, stderr: expect.stringContaining('Run the same command') });

    await expectWholeRecord(replay, [(await seiche(downloadArguments(replay, folder))).stdout.trim()]);
    expect(starts[6]).toBeGreaterThanOrEqual(starts[4]);
  },
);

test('two commands on different libraries never ask the archive at once', async () => {
  let [open, most] = [0, 0];
  intercept = async ({ url }) => {
    if (!url.pathname.startsWith('/erddap')) return;
    most = Math.max(most, ++open);
    await sleep(60);
    open--;
  };
  const results = await Promise.all(
    [tempFolder(), tempFolder()].map((folder) => seiche(downloadArguments(replay, folder))),
  );
  expect([results.map(({ code }) => code), most]).toEqual([[0, 0], 1]);
});

test('a ban holds until --unblock', async () => {
  let requests = 0;
  intercept = ({ url }) =>
    url.pathname.startsWith('/erddap') && ++requests === 1
      ? {
          status: 403,
          headers: {},
          body: 'Error {\n code=403;\n message="You are on the request blacklist.";\n}',
        }
      : undefined;
  const args = downloadArguments(replay, tempFolder());
  for (let again = 0; again < 2; again++)
    expect(await seiche(args)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/blacklist.*--unblock/),
    });
  expect(requests).toBe(1);
  expect((await seiche([...args, '--unblock'])).code).toBe(0);
});

test('offline, what is held is written under a name that says it is incomplete, until the rest comes', async () => {
  const folder = tempFolder();
  const args = downloadArguments(replay, folder, { to: '2004-12-31' });
  await seiche(downloadArguments(replay, folder, { to: '2003-12-31' }));
  expect(await seiche([...args, '--offline'])).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/_incomplete\.csv/),
    stderr: expect.stringContaining('Missing 2004-01-01 to 2004-12-31. Seiche is offline.'),
  });
  await seiche(args);
  const out = join(folder, 'out');
  expect(readdirSync(out).filter((name) => name.includes('incomplete'))).toEqual([]);
  expect(resourcesIn(out).map(({ seiche }) => seiche.command.includes('--offline'))).toEqual([false, false]);
});

test('a refresh that ended incomplete refreshes again', async () => {
  let windows = 0;
  intercept = ({ url }) => void (windowOf(url) && windows++);
  const args = [
    ...downloadArguments(replay, tempFolder(), { from: '2010-07-01', to: '2010-07-01' }),
    'obs_2',
    '--refresh',
  ];
  expect([(await seiche(args)).code, (await seiche(args)).code, windows]).toEqual([1, 1, 2]);
});

test('a reader that leaves early stops nothing', async () => {
  const folder = tempFolder();
  const { child, ended } = startSeiche([
    ...downloadArguments(replay, folder, { from: '2023-07-01', to: '2099-01-01' }),
    'SPOT-1360',
  ]);
  child.stdout.destroy();
  child.stderr.destroy();
  expect([(await ended).code, resourcesIn(join(folder, 'out')).length]).toEqual([0, 2]);
});
