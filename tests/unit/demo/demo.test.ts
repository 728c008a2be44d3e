import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { HOUR } from '#shared/time/time.ts';
import { FLEET } from '#main/demo/fleet.ts';
import { flagOf } from '#main/demo/readings.ts';
import { positionAt, reportTimes, valueAt } from '#main/demo/reports.ts';
import { NOON } from '../../support/core.ts';
import { isOnWater } from '../../support/water.ts';

const [buoy] = FLEET;
const read = (name, time) =>
  valueAt(
    buoy,
    buoy.sensors.find((sensor) => sensor.name === name),
    time,
  );

test('over 100 distinct platforms, of every type, all on the water of the basemap', () => {
  const aground = FLEET.filter((platform) =>
    Array.from({ length: 200 }, (_, step) => positionAt(platform, NOON + step * 7 * HOUR)).some(
      ({ longitude, latitude }) => !isOnWater([longitude, latitude]),
    ),
  );

  expect(aground.map(({ id, longitude, latitude }) => `${id} ${longitude} ${latitude}`)).toEqual([]);
  expect(FLEET.length).toBeGreaterThan(100);
  expect(new Set(FLEET.map(({ id }) => id)).size).toBe(FLEET.length);
  expect(new Set(FLEET.map(({ kit }) => kit.type))).toEqual(
    new Set(['moored_buoy', 'tower', 'fixed', 'pier', 'glider', 'moving', 'sampling_location']),
  );
});

test('the lake is layered in August and mixed in January', () => {
  const layering = (time) => read('sea_surface_temperature', time) - read('sea_water_temperature_6', time);
  expect(layering(Date.UTC(2020, 7, 15))).toBeGreaterThan(8);
  expect(Math.abs(layering(Date.UTC(2021, 0, 5)))).toBeLessThan(2);
});

test('a year has storms, calms and gaps', () => {
  const times = [...reportTimes(buoy, { start: Date.UTC(2018, 0), end: Date.UTC(2019, 0) }, NOON)];
  const waves = times
    .filter((time) => time % HOUR === 0)
    .map((time) => read('sea_surface_wave_significant_height', time));
  expect(Math.max(...waves)).toBeGreaterThan(2.5);
  expect(Math.min(...waves)).toBeLessThan(0.3);
  expect(times.some((time, i) => times[i - 1] - time > 6 * HOUR)).toBe(true);
});

test('any moment of ten years gives plausible values, unless they are flagged as failed', async () => {
  await fc.assert(
    fc.property(fc.integer({ min: Date.UTC(2016, 0), max: Date.UTC(2027, 0) }), (time) => {
      fc.pre(buoy.sensors.every((sensor) => flagOf(buoy, sensor, { time }) !== 4));
      expect(read('sea_surface_temperature', time)).toSatisfy((kelvin) => kelvin > 273.15 && kelvin < 303);
      expect(read('wind_from_direction', time)).toSatisfy((degrees) => degrees >= 0 && degrees <= 360);
      expect(read('relative_humidity', time)).toSatisfy((percent) => percent > 30 && percent <= 100);
    }),
  );
});
