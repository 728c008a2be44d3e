import { expect, test } from 'vitest';
import { courseBetween } from '#shared/domain/coordinates.ts';
import { closestToPlatforms, nearestReading, neighborsOf } from '#renderer/ui/nearby/nearest-readings.ts';

const BUFFALO = { name: 'Buffalo', longitude: -78.878, latitude: 42.886 };

/** So many kilometers due north of Buffalo. */
const platform = (id, kilometers, { waves = null, ...facts } = {}) => ({
  id,
  lake: 'erie',
  longitude: BUFFALO.longitude,
  latitude: BUFFALO.latitude + kilometers / 111.195,
  cutoff: 0,
  headlines: { waves: waves && { latest: { value: waves } } },
  ...facts,
});
const idsNear = (...platforms) => neighborsOf(BUFFALO, platforms).map((each) => each.platform.id);

test('a course agrees with the great circle across a lake', () => {
  const { meters, bearing } = courseBetween(BUFFALO, { longitude: -80.085, latitude: 42.129 });
  expect(meters / 1000).toBeCloseTo(129.9, 0);
  expect(bearing).toBeCloseTo(229.6, 0);
});

test("a town's neighbors are in reach, and on its own lake unless they are next door", () => {
  expect(
    idsNear(
      platform('too far', -81),
      platform('far', -79),
      platform('other lake', 45, { lake: 'ontario' }),
      platform('near', -12),
      platform('harbor', 3, { lake: 'niagara-river' }),
      platform('sample', 1, { lake: 'ontario', isOmicsSample: true }),
    ),
  ).toEqual(['harbor', 'near', 'far']);
  expect(idsNear(platform('near', 2), platform('strait', 15, { lake: 'huron' }))).toEqual(['near', 'strait']);
});

test('the reading is the nearest that is current, which a sample never is', () => {
  const silent = [platform('recovered', 1), platform('bottle', 2, { waves: 3, cutoff: null })];
  const reporting = [platform('far', -60, { waves: 2 }), platform('near', -30, { waves: 1 })];
  expect(nearestReading(neighborsOf(BUFFALO, silent), 'waves')).toBeNull();
  expect(nearestReading(neighborsOf(BUFFALO, [...silent, ...reporting]), 'waves')).toMatchObject({
    platform: { id: 'near' },
    reading: { value: 1 },
    bearing: 180,
  });
});

test('of namesakes, the one by the water is meant', () => {
  const inland = { ...BUFFALO, longitude: -78.2 };
  expect(closestToPlatforms([inland, BUFFALO], [platform('buoy', 5)])).toBe(BUFFALO);
  expect(closestToPlatforms([inland, BUFFALO], [platform('buoy', 200)])).toBeNull();
});
