import { expect, onTestFinished, test } from 'vitest';
import { openAccountWorld } from '../../support/accounts.ts';
import { openDemoWorld, openTestCore, tinyPortal } from '../../support/core.ts';
import { lacksRecordings, startReplay } from '../../support/replay.ts';

const search = (call, query, limit = 200) => call('search.library', { query, limit });
const found = async (call, kind, query) =>
  (await search(call, query)).find((section) => section.kind === kind).results;
const names = async (...asked) => (await found(...asked)).map(({ name }) => name);

test('with no network, the library finds platforms, groups and the datasets it has seen', async () => {
  const online = await openDemoWorld();
  await online.call('sync.now');
  const seen = await online.call('datasets.search', { search: 'oxygen', filters: [], page: 1, pageSize: 5 });
  const { call } = openTestCore({ folder: online.folder, fetch: null });

  for (const query of ['SIM-S01', 'sims01', 'sim s 01', 'obs_1', 'shoal HERON superior']) {
    const [best] = await search(call, query);
    expect(best.results[0], query).toMatchObject({ kind: 'platform', platformKey: 'obs_1' });
  }
  const owned = await found(call, 'platform', 'sculpin robotics');
  expect(new Set(owned.map(({ organization }) => organization.id))).toEqual(new Set([907]));
  expect(await found(call, 'group', 'sculpin')).toMatchObject([{ id: 907 }]);
  expect(await names(call, 'dataset', 'OXYGEN')).toContain(seen.results[0].title);
  expect((await call('search.portal', { query: 'heron' })).problem).toMatch(/without a connection/);

  const erie = (await found(call, 'platform', 'erie')).map(({ isOmicsSample }) => isOmicsSample);
  expect(erie).toEqual(erie.toSorted());
  expect([erie.at(0), erie.at(-1)]).toEqual([false, true]);
  expect((await search(call, 'saginaw'))[0].kind).toBe('place');
  expect((await search(call, 'sim-x007'))[0].results[0]).toMatchObject({ id: 'SIM-X007' });
});

test('a text with no words finds nothing, and one that is too long is refused', async () => {
  const { call } = openTestCore({ fetch: null });
  expect((await search(call, ' ?! ')).flatMap(({ results }) => results)).toEqual([]);
  await expect(search(call, 'x'.repeat(201))).rejects.toMatchObject({ code: 'invalid-input' });
});

test('the index follows syncs, also those of another process, and survives a failed one', async () => {
  const { replies, fetch } = tinyPortal();
  const syncing = openTestCore({ fetch });
  const { call } = openTestCore({ folder: syncing.folder, fetch: null });
  const { properties } = replies['obs-datasets.geojson'].features[0];
  const afterSync = async (kind, query) => {
    await syncing.call('sync.now');
    return names(call, kind, query);
  };
  expect(await names(call, 'platform', 'tiny')).toEqual([]);
  expect(await afterSync('platform', 'tiny')).toEqual(['Tiny']);

  properties.platform_name = "St. Mary's <b>River</b>";
  expect(await afterSync('platform', 'st marys')).toEqual(["St. Mary's <b>River</b>"]);
  expect(await names(call, 'platform', 'tiny')).toEqual([]);

  replies.organizations = [{ organization_id: 5, name: 'Loon Club' }];
  expect(await afterSync('group', 'loon')).toEqual(['Loon Club']);
  syncing.core.storage.search.put('group', [{ id: '5', title: 'Loon Club', text: 'Birders' }]);
  for (const query of ['loon', 'birders']) expect(await names(call, 'group', query)).toEqual(['Loon Club']);

  Object.assign(properties, { obs_dataset_id: 2, platform_name: 'Successor' });
  expect(await afterSync('platform', 't-1')).toEqual(['Successor']);
  replies['obs-datasets.geojson'].features = [];
  expect(await afterSync('platform', 't-1')).toEqual(['Successor']);
});

test('a nickname finds its platform for its owner only', async () => {
  const { call, core, signIn } = await openAccountWorld('local');
  await call('favorites.set', { platformKey: 'obs_2', isFavorite: true });
  await call('favorites.rename', { platformKey: 'obs_2', nickname: "Zoë's perch spot" });
  expect(await found(call, 'platform', 'zoes per')).toMatchObject([{ platformKey: 'obs_2' }]);
  expect(core.storage.search.find(['platform'], 'perch', 5).total).toBe(0);

  await signIn();
  expect(await found(call, 'platform', 'zoes per')).toEqual([]);
});

test("the portal's search adds platforms, and is sent the text as it is", async () => {
  const { call, world } = await openDemoWorld();
  await call('sync.now');
  expect(await found(call, 'platform', 'chlorophyll')).toEqual([]);
  expect((await call('search.portal', { query: 'chlorophyll' })).results).not.toEqual([]);

  const query = '../a&b=#"<i>';
  expect(await call('search.portal', { query })).toEqual({ results: [], problem: null });
  expect([...world.requests.at(-1).searchParams]).toEqual([['query', query]]);
});

test('unreadable, repeated and unknown results of the portal are left out', async () => {
  const { replies, fetch } = tinyPortal();
  const { call } = openTestCore({ fetch });
  await call('sync.now');
  replies.search = { obs_datasets: [null, ...[7, 1, 1].map((id) => ({ obs_dataset_id: id }))] };
  expect((await call('search.portal', { query: 'any' })).results).toMatchObject([{ name: 'Tiny' }]);
  replies.search = ['another shape'];
  expect((await call('search.portal', { query: 'any' })).problem).toMatch(/not available/);
});

test.skipIf(lacksRecordings)('on the replay, which has no search, the library still answers', async () => {
  const replay = await startReplay();
  onTestFinished(replay.close);
  const { call } = openTestCore({ apiUrl: replay.apiUrl });
  await call('sync.now');

  for (const { id } of (await call('platforms.list')).slice(0, 10))
    expect((await search(call, id.toLowerCase(), 5))[0].results.map((each) => each.id)).toContain(id);
  expect(await call('search.portal', { query: 'marquette' })).toEqual({
    results: [],
    problem: "The portal's own search is not available right now.",
  });
});
