import { expect, test } from 'vitest';
import { referenceTo } from '#shared/platforms.ts';
import { STATUSES } from '#shared/status.ts';
import { clusterPlatforms } from '#renderer/features/map/clusters.ts';
import { parseCoords, parseStatuses } from '#renderer/features/map/map-query.ts';

const platforms = ['recovered', 'decommissioned', 'unavailable'].map((status, datasetId) => ({
  datasetId,
  status,
  id: datasetId ? 'TWIN' : 'ONE',
  longitude: -87,
  latitude: 45,
}));
const markers = (zoom, selected?) =>
  clusterPlatforms({ platforms, favorites: [0], selected }, 11)
    .markersAt(zoom)
    .features.map(({ properties }) => properties);

test("a cluster takes its members' foremost status, and is a favorite if one of them is", () => {
  expect(markers(5)).toMatchObject([
    { point_count: 3, rank: STATUSES.indexOf('unavailable'), isFavorite: true },
  ]);
});

test('the selected platform stands alone, and at the last zoom all do', () => {
  expect(markers(5, platforms[0])).toMatchObject([
    { point_count: 2, isFavorite: false },
    { datasetId: 0, isSelected: true },
  ]);
  expect(markers(11)).toHaveLength(3);
});

test('malformed query parameters fall back to the defaults', () => {
  expect(parseCoords('-82.6,41.9,8')).toEqual({ longitude: -82.6, latitude: 41.9, zoom: 8 });
  expect(parseCoords('west,,99')).toEqual({ longitude: -84.131259, latitude: 44.149, zoom: 5 });
  expect(['Recovered, x', 'x', ''].map(parseStatuses)).toEqual([
    ['recovered'],
    ['activated', 'unavailable'],
    [],
  ]);
});

test('a link names a platform by its dataset when its id is shared', () => {
  expect(platforms.map((platform) => referenceTo(platform, platforms))).toEqual(['ONE', 'obs_1', 'obs_2']);
});
