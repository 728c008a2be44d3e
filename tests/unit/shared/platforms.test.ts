import { expect, test } from 'vitest';
import { normalizeLake } from '#shared/lakes.ts';
import { matchPlatforms, searchPlatforms } from '#shared/platforms.ts';
import { STATUS_TITLES, STATUSES, statusOf } from '#shared/status.ts';

const CUTOFF = 100;

test.each([
  ['activated', 100, false, 'activated'],
  ['activated', 99, false, 'unavailable'],
  ['activated', null, false, 'unavailable'],
  ['activated', null, true, 'activated'],
  ['activated', 99, true, 'activated'],
  ['recovered', null, true, 'recovered'],
  ['deactivated', 100, false, 'deactivated'],
  ['recovered', 100, false, 'recovered'],
  ['temporarily_recovered', 100, false, 'unavailable'],
  ['temporarily_unavailable', 100, false, 'unavailable'],
  ['unavailable', 100, true, 'unavailable'],
  ['decommissioned', 100, false, 'decommissioned'],
  ['decommissioned', null, false, 'decommissioned'],
  ['sunk', 100, false, 'decommissioned'],
])('%s, last heard at %s, ESP %s, is %s', (event, latestAt, isEspSite, status) => {
  expect(statusOf({ event, latestAt, isEspSite }, CUTOFF)).toBe(status);
});

test('a list is searched by name, id and nickname together', () => {
  const platforms = [1, 2].map((datasetId) => ({ datasetId, id: `B-${datasetId}`, name: 'Heron Shoal' }));
  expect(searchPlatforms(platforms, 'HOME heron', new Map([[2, 'Home reef']]))).toEqual([platforms[1]]);
  expect(searchPlatforms(platforms, 'home')).toEqual([]);
});

test('statuses are listed in the order in which they claim a cluster', () => {
  expect(STATUSES.map((status) => STATUS_TITLES[status])).toEqual([
    'Active',
    'Unavailable',
    'Decommissioned',
    'Inactive',
    'Recovered',
  ]);
});

test.each([
  ['lake-erie', 'erie'],
  [' Lake ERIE ', 'erie'],
  ['Lake St. Clair', 'st-clair'],
  ['st_clair', 'st-clair'],
])('%j is the lake %s', (text, lake) => {
  expect(normalizeLake(text)).toBe(lake);
});

test('a platform is found by its id in any case, or by obs_N, which wins', () => {
  const platforms = [
    { id: 'ECCC 1193', datasetId: 1 },
    { id: 'eccc 1193', datasetId: 2 },
    { id: 'obs_1', datasetId: 3 },
  ];
  const found = (reference) => matchPlatforms(platforms, reference).map(({ datasetId }) => datasetId);
  expect([found(' Eccc 1193'), found('OBS_2'), found('obs_1'), found('1')]).toEqual([[1, 2], [2], [1], []]);
});
