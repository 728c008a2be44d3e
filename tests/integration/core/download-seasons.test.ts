import { expect, test } from 'vitest';
import { BLANK_REQUEST } from '#shared/domain/downloads.ts';
import { isEnded } from '#shared/domain/jobs.ts';
import { openDemoWorld, tempFolder } from '../../support/core.ts';
import { download, jobWhen } from '../../support/downloads.ts';

const WIND = { platformKeys: ['obs_2'], parameters: ['wind_speed'] };
const SUMMERS = { ...WIND, months: [6, 7, 8] };

async function setUp() {
  const world = await openDemoWorld({ withArchive: true });
  world.world.now = Date.UTC(2027, 0, 2);
  await world.call('sync.now');
  world.core.storage.profile.setDownloadFolder(tempFolder());
  return world;
}

test('the open ends of a range are named for the first and last day of the chosen months with data', async () => {
  const { call, reopen } = await setUp();
  await download(call, { ...WIND, from: '2026-05-25' });
  const recent = await download(call, { ...SUMMERS, from: '2026-05-25' });
  expect(recent.files).toEqual([expect.stringMatching(/_2026-05-25_2026-08-31\.csv$/)]);

  const whole = await download(reopen({ fetch: null }).call, SUMMERS);
  expect(whole.files).toEqual([expect.stringMatching(/_2026-06-01_2026-08-31_incomplete\.csv$/)]);
  expect(whole.shortfalls).toEqual([
    expect.stringMatching(/^Missing 20\d\d-06-01 to 2025-08-31, in the chosen months\. Seiche is offline\.$/),
  ]);
});

test("offline, the whole record's summers are missed in one sentence", async () => {
  const { reopen } = await setUp();
  expect((await download(reopen({ fetch: null }).call, SUMMERS)).shortfalls).toEqual([
    'Missing everything up to 2026-08-31, in the chosen months. Seiche is offline.',
  ]);
});

test('a download that is under way is not started a second time', async () => {
  const { call } = await setUp();
  const start = async (changes) =>
    (await call('downloads.start', { ...BLANK_REQUEST, ...SUMMERS, from: '2026-08-31', ...changes })).id;
  const [first, second, other] = await Promise.all([{}, {}, { layout: 'long' }].map(start));
  expect([second, (await call('downloads.list')).jobs.map(({ id }) => id)]).toEqual([first, [other, first]]);
  // Windows cannot remove the folder while a job holds a lock in it.
  for (const id of [first, other]) await jobWhen(call, id, isEnded);
});
