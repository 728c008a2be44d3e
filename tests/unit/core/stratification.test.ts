import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DAY, formatUtcDay, HOUR, MINUTE, SECOND } from '#shared/time/time.ts';
import { computeStratification } from '#core/features/analysis/stratification/compute.ts';
import { readHypsography } from '#core/features/analysis/stratification/hypsography.ts';
import { layersOf } from '#core/features/analysis/stratification/layers.ts';

const START = Date.UTC(2020, 0);
const DEPTHS = [0, 2, 4, 6, 8, 10];
const SUMMER = [20, 20, 19, 11, 8, 7];
const LAYERS = layersOf({ depths: DEPTHS, temperatures: SUMMER });

/** `readings` are [time, temperature, depth]. */
const inputOf = (readings, more) => ({
  ...{ name: 'water', platformId: 'T-1', unit: { id: 'celsius' }, depth: null, isProfile: false },
  times: Float64Array.from(readings, ([time]) => START + time),
  values: Float64Array.from(readings, ([, value]) => value),
  depths: Float64Array.from(readings, ([, , depth = NaN]) => depth),
  ...more,
});
const every = (step, count, first = 0) => Array.from({ length: count }, (_, i) => first + i * step);
const stringOf = (timesOf, valueOf = (sensor) => SUMMER[sensor]) =>
  DEPTHS.map((depth, sensor) =>
    inputOf(
      timesOf(sensor).map((time) => [time, valueOf(sensor, time)]),
      { depth },
    ),
  );
const compute = (inputs, hypsography = null) =>
  computeStratification(inputs, { hypsography, seasons: false }, { pace: async () => {} });
const timesIn = ({ profiles }) => profiles.times.map((time) => time - START);
const expectSummer = ({ profiles }) => {
  for (const depth of profiles.thermocline) expect(depth).toBeCloseTo(LAYERS.thermocline, 3);
};

test('layers lie within any profile, with the metalimnion round the seasonal thermocline', async () => {
  const reading = fc.tuple(fc.integer({ min: 1, max: 40 }), fc.integer({ min: 0, max: 60 }));
  await fc.assert(
    fc.property(fc.array(reading, { minLength: 3, maxLength: 12 }), (readings) => {
      let depth = 0;
      const depths = readings.map(([step]) => (depth += step / 10));
      const layers = layersOf({ depths, temperatures: readings.map(([, half]) => half / 2) });
      fc.pre(layers !== null);
      const { thermocline, seasonal, top, bottom } = layers;
      const orders = [
        [depths[0], thermocline, seasonal],
        [depths[0], top, seasonal, bottom, depth],
      ];
      return orders.every((order) => order.every((each, i) => i === 0 || each >= order[i - 1] - 1e-9));
    }),
    { seed: 19 },
  );
});

describe("a string's profiles", () => {
  test('survive clocks that differ by seconds, over midnight, and readings that are missed', async () => {
    const times = (sensor) =>
      every(10 * MINUTE, 288, (sensor - 2) * SECOND).filter((_, i) => sensor % 5 > 0 || i % 7 !== sensor + 1);
    const result = await compute(stringOf(times));
    expect(timesIn(result).map((time) => Math.round(time / MINUTE) + 0)).toEqual(every(10, 288));
    expectSummer(result);
  });

  test('are there when every sensor misses some', async () => {
    const result = await compute(stringOf((sensor) => every(HOUR, 24).filter((_, i) => i % 6 !== sensor)));
    expect(timesIn(result)).toEqual(every(HOUR, 24));
  });

  test('join loggers that were started minutes apart, beside a faster sensor', async () => {
    const times = (sensor) => (sensor === 0 ? every(MINUTE, 600) : every(10 * MINUTE, 60, sensor * MINUTE));
    const result = await compute(stringOf(times));
    expect(result.count).toBe(60);
    expectSummer(result);
  });

  test('are left out and counted where too few sensors report', async () => {
    const result = await compute(stringOf((sensor) => every(HOUR, sensor < 2 ? 24 : 20)));
    expect([result.count, result.notes]).toEqual([20, [expect.stringMatching(/^Left out: 4 profiles/)]]);
  });

  test('need depths', async () => {
    const unsounded = stringOf(() => [0]).map((input) => ({ ...input, depth: null }));
    await expect(compute(unsounded)).rejects.toThrow(/3 known depths.*depth is unknown: 6 values/);
  });
});

test.each([
  ['at one time', (cast, i) => [cast * 10 * MINUTE, i]],
  ['on the way down', (cast, i) => [cast * HOUR + i * MINUTE, i]],
  ['on the way up', (cast, i) => [cast * 20 * MINUTE + i * MINUTE, 5 - i]],
])("a profiler's casts are found when they are read %s", async (_, place) => {
  const readings = every(1, 4).flatMap((cast) =>
    DEPTHS.map((_, i) => place(cast, i)).map(([time, level]) => [time, SUMMER[level], DEPTHS[level]]),
  );
  const result = await compute([inputOf(readings, { isProfile: true })]);
  expect(result.count).toBe(4);
  expectSummer(result);
});

test.each([
  [10, /^$/],
  [30, /No Schmidt stability: the readings do not span the lake, which is 30 m deep/],
  [5, /go deeper than the hypsography/],
])('a string to 10 m in a lake of %i m', async (depth, note) => {
  const { profiles, notes } = await compute(
    stringOf(() => [0]),
    { depths: [0, depth], areas: [1, 0] },
  );
  expect(notes.join()).toMatch(note);
  expect(profiles.schmidt[0] === null).toBe(depth !== 10);
});

describe('a season', () => {
  const isSummer = (day) => day >= 120 && day < 300;
  async function seasonOf({ isLayered = isSummer, reports = () => true }) {
    const inputs = stringOf(
      (sensor) => every(DAY, 366).filter((time) => reports(time / DAY, sensor)),
      (sensor, time) =>
        isLayered(time / DAY) ? [20, 20, 20, 11, 8, 7][sensor] : time < 60 * DAY ? sensor * 0.7 : 6,
    );
    const [{ onset, turnover, days, reasons }] = (await compute(inputs)).seasons;
    return [onset && formatUtcDay(onset), turnover && formatUtcDay(turnover), days, reasons.length];
  }
  const WHOLE = ['2020-04-30', '2020-10-27', 180, 0];
  const [NO_ONSET, NO_TURNOVER] = [
    [null, WHOLE[1], null, 1],
    [WHOLE[0], null, null, 1],
  ];

  test.each([
    ["follows a winter's inverse layering", {}, WHOLE],
    ['outlasts a storm', { isLayered: (day) => isSummer(day) && day !== 200 && day !== 201 }, WHOLE],
    ['is not an early warm spell', { isLayered: (day) => isSummer(day) || (day > 100 && day < 106) }, WHOLE],
    ['outlasts an outage', { reports: (day) => day < 180 || day > 210 }, WHOLE],
    ['has no onset when the buoy is moored late', { reports: (day) => day > 140 }, NO_ONSET],
    ['has no onset within a gap', { reports: (day) => day < 110 || day > 130 }, NO_ONSET],
    [
      'does not end on deck',
      { isLayered: (day) => isSummer(day) && day < 250, reports: (day) => day <= 250 },
      NO_TURNOVER,
    ],
    [
      'does not end when the deep sensors die',
      { reports: (day, sensor) => day < 200 || sensor < 3 },
      NO_TURNOVER,
    ],
    ['is absent from a mixed year', { isLayered: () => false }, [null, null, null, 1]],
  ])('%s', async (_, record, expected) => expect(await seasonOf(record)).toEqual(expected));
});

describe('a hypsography', () => {
  const read = (text) => readHypsography({ name: 'lake.csv', text });

  test.each([
    'depth,area\n0,5000.5\n2.5,1200\n5,0\n',
    '0 5000.5\r\n2.5   1200\r\n5 0',
    'Lake X, surveyed 1990\n\nDepth (m);Area (m²)\n0;5.000,5\n2,5;1.200\n5;0\n;\nTotal;6200,5',
    'Area (sq ft)\tVolume\tDepth\n0\t0\t-5\n1,200\t7\t-2.5\n5,000.5\t9\t0',
    '"","depths","areas"\n"1",0,"5,000.5"\n"2",2.5,1200\n"3",5,0',
    'Lake area  Water depth\n5000.5 0\n1200 2.5\n0 5',
  ])('reads %j', (text) =>
    expect(read(text)).toMatchObject({ depths: [0, 2.5, 5], areas: [5000.5, 1200, 0] }),
  );

  test('may be in feet', () => expect(read('depth_ft,area_acres\n0,9\n10,0').depths[1]).toBeCloseTo(3.048));

  test.each([
    ['a picture', /column of depths/],
    ['depth,area\n0,9\n1,oops\n2,0', /Line 3 has "oops" for its area/],
    ['depth,area\n0,9\n1,10\n2,0', /Line 3 has a larger area/],
    ['elevation,area\n174,9\n170,0', /depth 0/],
    ['0,9,1\n1,0,2', /Head one column/],
  ])('refuses %j', (text, cause) => expect(() => read(text)).toThrow(cause));

  test('comes back as it was written', async () => {
    const steps = fc.array(fc.integer({ min: 1, max: 400 }), { minLength: 1, maxLength: 20 });
    const form = fc.constantFrom([',', '.'], [';', ','], ['\t', '.'], ['\t', ','], [' ', '.']);
    await fc.assert(
      fc.property(steps, form, (drops, [separator, mark]) => {
        let tenths = 0;
        const depths = [0, ...drops.map((drop) => (tenths += drop) / 10)];
        const areas = depths.map((_, i) => (depths.length - i) * 1000.25);
        const lines = depths.map((depth, i) => [depth, areas[i]].join(separator).replaceAll('.', mark));
        expect(read(lines.join('\n'))).toMatchObject({ depths, areas });
      }),
      { seed: 19 },
    );
  });
});
