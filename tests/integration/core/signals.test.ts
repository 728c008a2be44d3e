// Spectra and comparisons, from a source to the answer.
import { expect, test } from 'vitest';
import { screensOf } from '../../support/bundles.ts';
import { hourly, IN_JUNE, JUNE, openBuoy } from '../../support/buoy.ts';
import { openDemoWorld } from '../../support/core.ts';

test("the gauges at Lake Erie's ends show its seiche of about 14 hours", async () => {
  const demo = await openDemoWorld({ sources: ['coops'] });
  await demo.core.syncer.sync({ force: false, sourceId: 'coops' });
  const { result, headline, command, methods } = await screensOf(demo).run({
    kind: 'spectrum',
    platformKey: 'coops:9900008',
    otherKey: 'coops:9900007',
    parameter: 'water_level',
    from: '2025-10-15',
    to: '2025-11-30',
    options: {},
  });
  expect(result.peaks[0].periodHours).toBeCloseTo(14, 0);
  expect(headline).toMatch(/Buffalo.* minus Toledo.*the main peak is at 14\.\d hours/);
  expect(command).toContain('--minus coops:9900007');
  expect(methods).toMatch(/step of 6 minutes.*Welch/);
});

test('two depths of a string or of a profiler can be compared, and so can two quantities', async () => {
  const demo = await openDemoWorld({ withArchive: true });
  await demo.call('sync.now');
  const compare = (platformKey, options) =>
    screensOf(demo).run({
      kind: 'compare',
      platformKey,
      otherKey: platformKey,
      depth: '3',
      from: '2025-08-01',
      to: '2025-08-10',
      options,
    });
  for (const platformKey of ['obs_1', 'obs_89']) {
    const { inputs, result, headline } = await compare(platformKey, { 'against-depth': ['6'] });
    expect(inputs.map(({ depth }) => depth)).toEqual([3, 6]);
    expect(result.bias).toBeGreaterThan(0);
    expect(headline).toMatch(/at 3 m reads .* higher than .* at 6 m/);
  }
  expect((await compare('obs_1', { against: ['air-temperature'] })).result).toMatchObject({
    bias: null,
    r: expect.any(Number),
  });
});

test('the directions of calms are left out of a comparison, and counted', async () => {
  const opened = openBuoy({
    parameters: ['wind_speed', 'wind_from_direction', 'sea_water_temperature'].map((name, index) => ({
      parameter_id: index + 1,
      parameter_name: name,
      standard_name: name,
    })),
    columns: {
      wind_speed: { units: 'm s-1' },
      wind_from_direction: { units: 'degree' },
      sea_water_temperature: { units: 'K' },
    },
    rows: hourly(JUNE, 100, (hour) => ({
      wind_speed: hour % 10,
      wind_from_direction: 3 * hour,
      sea_water_temperature: 280 + hour / 10,
    })),
  });
  await opened.call('sync.now');
  const { result, notes } = await screensOf(opened).run({
    kind: 'compare',
    otherKey: 'obs_1',
    options: { against: ['wind-direction'] },
  });
  expect(result.pairs).toBe(90);
  expect(notes).toContain('Left out: 10 directions measured in a calm.');
});

test('with no dates, only the days that both series have are counted, and no pair is lost', async () => {
  const opened = openBuoy({
    parameters: ['sea_water_temperature', 'wind_speed'].map((name, index) => ({
      parameter_id: index + 1,
      parameter_name: name,
      standard_name: name,
    })),
    columns: { sea_water_temperature: { units: 'K' }, wind_speed: { units: 'm s-1' } },
    // The water has June 1 to 20, with an impossible value on the first, and the wind has June 11 to 30.
    rows: hourly(JUNE, 720, (hour) => ({
      sea_water_temperature: hour === 5 ? 9999 : hour < 480 ? 285 + Math.sin(hour / 9) : null,
      wind_speed: hour >= 240 ? 5 + Math.sin(hour / 9) : null,
    })),
  });
  await opened.call('sync.now');
  const compare = (days) =>
    screensOf(opened).run({
      kind: 'compare',
      otherKey: 'obs_1',
      options: { against: ['wind-speed'] },
      ...days,
    });
  const [blank, whole] = [await compare({ from: null, to: null }), await compare(IN_JUNE)];
  expect(blank.inputs.map(({ tally }) => tally.used)).toEqual([240, 240]);
  expect(blank.command).toContain('--from 2022-06-11 --to 2022-06-20');
  expect([blank, whole].map(({ notes }) => /impossible/.test(notes.join()))).toEqual([false, true]);
  expect([blank.result.pairs, blank.result.r]).toEqual([whole.result.pairs, whole.result.r]);
});
