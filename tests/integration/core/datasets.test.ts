import { describe, expect, it, vi } from 'vitest';
import { HOUR } from '#shared/time/time.ts';
import { CACHE_SIZES } from '#core/features/datasets/cache.ts';
import { COLLECTION } from '#main/demo/datasets/collection.ts';
import { openDemoWorld, openTestCore } from '../../support/core.ts';
import { lacksRecordings, startReplay } from '../../support/replay.ts';

const ALL = { search: '', filters: [], page: 1, pageSize: 10 };
const SERVICES = { api: 'http://portal.invalid/api', geoportal: 'http://portal.invalid/geoportal' };
const titlesOf = ({ results }) => results.map(({ title }) => title);

/** A core whose catalog gives whatever `answer` does. */
const withCatalog = (answer, options = {}) =>
  openTestCore({
    services: SERVICES,
    fetch: async (url) => Response.json(await answer(new URL(url))),
    ...options,
  });

describe('the dataset catalog', () => {
  it('pages through every dataset once, newest first', async () => {
    const { call } = await openDemoWorld();
    const pages = await Promise.all(
      [1, 2, 3, 4, 5, 6].map((page) => call('datasets.search', { ...ALL, page })),
    );
    const results = pages.flatMap((page) => page.results);
    expect(pages.map(({ results }) => results.length)).toEqual([10, 10, 10, 10, 4, 0]);
    expect(new Set(results.map(({ id }) => id)).size).toBe(pages[0].total);
    expect(results).toEqual(results.toSorted((a, b) => b.updated - a.updated));
    await expect(call('datasets.search', { ...ALL, page: 1001 })).rejects.toThrow(/only the first 10000/);
  });

  it('searches for words, never for syntax, and filters by lake and organization', async () => {
    const { call } = await openDemoWorld();
    const search = (query) => call('datasets.search', { ...ALL, ...query });
    expect(titlesOf(await search({ search: '  WAVE  erie ' }))).toEqual([
      expect.stringContaining('Erie wave'),
    ]);
    expect((await search({ search: 'cyanobact' })).total).toBe(6);
    expect((await search({ search: '"awkward" AND (marks) ../' })).total).toBe(1);
    for (const text of ['*', 'title:*', '"}}', '\\', '\ud800'])
      expect(await search({ search: text })).toEqual({ results: [], total: 0, problem: null });

    expect((await search({ filters: ['Lake Erie', 'lake-st-clair'] })).total).toBe(14);
    expect((await search({ filters: ['erie', 'Clearwell Utilities Alliance'] })).total).toBe(1);
    expect((await search({ organization: 'Erie' })).total).toBe(0);
  });

  it('counts all organizations in one request, as their own lists do', async () => {
    const { call, world } = await openDemoWorld();
    const { counts } = await call('datasets.counts');
    expect(world.requests).toHaveLength(1);
    expect(counts).toHaveLength(9);
    for (const { organization, count } of counts)
      expect((await call('datasets.search', { ...ALL, organization, pageSize: 99 })).results).toHaveLength(
        count,
      );
  });

  it("gives a dataset's group, links and files, and tells an unknown one from a failure", async () => {
    const { call } = await openDemoWorld();
    await call('sync.now');
    const { id } = COLLECTION[1];
    expect(await call('datasets.get', { id })).toMatchObject({
      organizationId: 902,
      dataset: { portalId: 302, keywords: ['Lake Michigan', 'water temperature', 'buoy'] },
    });
    expect((await call('datasets.files', { id })).files).toHaveLength(3);
    expect((await call('datasets.get', { id: COLLECTION.at(-2).id })).dataset.links).toEqual([]);
    for (const unknown of ['nothing', '..', '../../opensearch?f=json'])
      expect(await call('datasets.get', { id: unknown })).toMatchObject({ dataset: null, problem: null });
  });

  it('opens offline what was seen, and searches among it', async () => {
    const { call, core, folder, portal } = await openDemoWorld();
    const page = await call('datasets.search', ALL);
    const { id, title } = page.results[1];
    const { files } = await call('datasets.files', { id });
    await core.close();

    const offline = openTestCore({ folder, services: portal.services, fetch: null });
    const problem = expect.stringMatching(/--offline\. This is what Seiche saw last/);
    expect(await offline.call('datasets.search', ALL)).toEqual({ ...page, problem });
    expect(await offline.call('datasets.files', { id })).toEqual({ files, problem });
    expect((await offline.call('datasets.get', { id: page.results[9].id })).dataset).not.toBeNull();
    expect(titlesOf(await offline.call('datasets.search', { ...ALL, filters: ['superior'] })).sort()).toEqual(
      titlesOf(page)
        .filter((each) => each.includes('Superior'))
        .sort(),
    );
    expect(await offline.call('datasets.search', { ...ALL, search: title })).toMatchObject({
      results: [{ id }],
      problem: expect.stringContaining('only the datasets seen before'),
    });
  });

  it.each(['server-error', 'error-in-body', 'forbidden', 'web-page', 'cut-abruptly', 'empty'])(
    'keeps a page through the fault %s',
    async (fault) => {
      const { call, world } = await openDemoWorld();
      const page = await call('datasets.search', ALL);
      Object.assign(world, { fault, now: world.now + HOUR });
      expect(await call('datasets.search', ALL)).toEqual({
        ...page,
        problem: expect.stringMatching(/^The catalog/),
      });
    },
  );

  it('keeps a page when the whole catalog comes back empty', async () => {
    let [now, reply] = [0, { total: 1, results: [{ id: 'a', title: 'A' }] }];
    const { call } = withCatalog(() => reply, { clock: () => now });
    await call('datasets.search', ALL);
    [now, reply] = [HOUR, { total: 0, results: [] }];
    expect(titlesOf(await call('datasets.search', ALL))).toEqual(['A']);
  });

  it('shows the kept page while the catalog is slow, and announces the new one', async () => {
    const late = Promise.withResolvers();
    let [now, reply] = [0, { total: 1, results: [{ id: 'a', title: 'Old' }] }];
    const { call, events } = withCatalog(() => reply, { clock: () => now });
    await call('datasets.search', ALL);
    [now, reply] = [HOUR, late.promise];
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    const slow = call('datasets.search', ALL);
    await vi.advanceTimersByTimeAsync(5000);
    vi.useRealTimers();
    expect(titlesOf(await slow)).toEqual(['Old']);

    late.resolve({ total: 1, results: [{ id: 'a', title: 'New' }] });
    await vi.waitFor(() => expect(events).toContainEqual({ type: 'changed', what: 'datasets' }));
    expect(titlesOf(await call('datasets.search', ALL))).toEqual(['New']);
  });

  it('skips a bad record, and reads the shapes that a good one may have', async () => {
    const results = [
      { title: 'No id' },
      {
        id: 'a',
        title: 'Bare',
        updated: '2024-05-01',
        links: [{ rel: 'related', href: 'https://example.org/erddap/x' }],
      },
      {
        id: 'b',
        _source: {
          title: ['Listed'],
          contact_organizations_s: ['One', 'Two'],
          obs_dataset_id_i: 3,
          seagull_dataset_id_s: '7',
        },
      },
    ];
    const { call } = withCatalog(() => ({ total: 3, results }));
    expect((await call('datasets.search', ALL)).results).toMatchObject([
      { title: 'Bare', updated: Date.UTC(2024, 4, 1), organization: null },
      { title: 'Listed', organization: 'One' },
    ]);
    expect((await call('datasets.get', { id: 'a' })).dataset.erddapLinks).toHaveLength(1);
    expect((await call('datasets.get', { id: 'b' })).dataset.portalId).toBe(7);
  });

  it('keeps a bounded number of datasets, and the search index in step', async () => {
    const { call, core } = withCatalog(({ searchParams }) => ({
      total: 9999,
      results: Array.from({ length: 99 }, (_, index) => ({
        id: `d${Number(searchParams.get('from')) + index}`,
      })),
    }));
    const [put, remove] = ['put', 'remove'].map((name) => vi.spyOn(core.storage.search, name));
    for (let page = 1; page <= 21; page++) await call('datasets.search', { ...ALL, page, pageSize: 99 });
    const given = (spy) => spy.mock.calls.flatMap(([, entries]) => entries);
    expect(core.storage.search.find(['dataset'], 'untitled', 1).total).toBe(CACHE_SIZES.dataset);
    expect(given(put).length - given(remove).length).toBe(CACHE_SIZES.dataset);
    expect(given(remove)[0]).toMatch(/^d\d\d?$/);
  });

  it.skipIf(lacksRecordings)(
    'explains itself against the replay, off or refused',
    async ({ onTestFinished }) => {
      const replay = await startReplay();
      onTestFinished(() => replay.close());
      const off = openTestCore({ apiUrl: replay.apiUrl });
      expect((await off.call('datasets.search', ALL)).problem).toBe('No dataset catalog is configured.');
      expect(await off.call('datasets.counts')).toMatchObject({ counts: null });

      const refused = openTestCore({ services: { api: replay.apiUrl, geoportal: replay.apiUrl } });
      expect((await refused.call('datasets.get', { id: 'a' })).problem).toMatch(/catalog refused.*403/);
    },
  );
});
