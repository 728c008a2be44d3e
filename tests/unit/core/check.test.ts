import { gunzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '#shared/time/time.ts';
import { drift, random } from '#main/demo/noise.ts';
import { lacksRecordings, readRecordedBytes, readRecordedText } from '../../support/replay.ts';
import {
  eastSuperior,
  judged,
  planted,
  putAshore,
  sensor,
  shareFound,
  valueAt,
} from '../../support/sensors.ts';

const START = Date.UTC(2020, 5);
const days = (first, count, origin = START) => ({
  start: origin + first * DAY,
  end: origin + (first + count) * DAY,
});
const testsOf = (findings) => findings.map((each) => each.test);

function made(standardName, unitId, valueAt, { length = 60 * DAY, step = HOUR, digits = 1, ...facts } = {}) {
  const times = Array.from({ length: length / step }, (_, i) => START + i * step);
  return sensor(
    standardName,
    unitId,
    times,
    times.map((time) => +valueAt(time).toFixed(digits)),
    facts,
  );
}
const water = (valueAt, options?) => made('sea_water_temperature', 'celsius', valueAt, options);
const lake = (time) => 16 + 2 * drift(1, time, 2 * DAY) + 0.2 * random(2, time / MINUTE);
const wind = (valueAt) => made('wind_speed', 'meters_per_second', valueAt);
const breeze = (time) => 6 + 3 * drift(3, time, DAY) + random(4, time / MINUTE);
const sinceStart = (time) => (time - START) / DAY;

describe('what is real passes', () => {
  // prettier-ignore
  test.each([
    ['water that stays at 3.9 °C for four days', () => planted(water((time) => 3.5 + 0.01 * sinceStart(time)), days(38, 4), () => 3.9)],
    ['deep water that stays at 4 °C until the thermocline reaches it', () => water((time) => (sinceStart(time) < 90 ? 4 : 7 + drift(1, time, DAY)), { depth: 25, length: 100 * DAY })],
    ['a winter under ice', () => water((time) => Math.max(0, 2 - sinceStart(time) / 3))],
    ['a deep sensor that creeps by a tenth a week', () => water((time) => 8.5 + sinceStart(time) / 70, { depth: 20, length: 150 * DAY })],
    ['an upwelling of 14 °C in six hours', () => water((time) => lake(time) + 4 - 14 * Math.max(0, Math.min(1, (sinceStart(time) - 20) * 4, 26 - sinceStart(time))))],
    ['internal waves at the thermocline', () => water((time) => 13 + 6 * Math.sin((time / HOUR / 17) * 2 * Math.PI), { depth: 15 })],
    ['a calm of a day', () => planted(wind(breeze), days(9, 1), () => 0)],
    ['a squall', () => planted(wind(breeze), days(9, 0.25), (value, time) => value + 18 * (1 - (sinceStart(time) - 9) * 4))],
    ['nights', () => made('surface_downwelling_shortwave_flux_in_air', 'watts_per_square_meter', (time) => Math.max(0, 700 * Math.sin((time / DAY) * 2 * Math.PI) - 300) * random(5, time / MINUTE), { step: 10 * MINUTE })],
    ['a seiche of two meters', () => made('water_surface_height_above_reference_datum', 'meters', (time) => 174 + 2 * Math.exp(-Math.abs(sinceStart(time) - 20)) * Math.sin((time / HOUR / 14) * 2 * Math.PI) + 0.02 * random(6, time / MINUTE), { digits: 3 })],
    ['weeks without oxygen', () => made('mass_concentration_of_oxygen_in_sea_water', 'milligrams_per_liter', (time) => Math.max(0, 6 - sinceStart(time) / 4), { digits: 2 })],
  ])('%s', async (_, make) => {
    expect(await judged(make())).toEqual([]);
  });
});

test('each fault is one period, with its test and a reason', async () => {
  let own = planted(water(lake), days(5, 1 / 24), (value) => value + 7);
  own = planted(own, days(10, 3), (_value, _time, first) => first);
  own = planted(own, days(20, 6), (value) => value - 5);
  own = planted(own, days(40, 1), (value) => value + 30);
  const found = await judged(own);
  expect(testsOf(found)).toEqual(['spike', 'flat-line', 'rate', 'range']);
  expect(found[0]).toMatchObject({ start: START + 5 * DAY, end: START + 5 * DAY + 1 });
  expect(found[2]).toMatchObject({ start: START + 20 * DAY, end: START + 26 * DAY - HOUR + 1 });
  expect(found[2].reason).toMatch(
    /^It falls by \d(\.\d)? °C in one step, and rises back as suddenly 6 days later\.$/,
  );
});

test('a sensor that spikes all week is one finding', async () => {
  const own = planted(water(lake), days(7, 7), (value, time) =>
    time % (10 * HOUR) === 0 ? value + 9 : value,
  );
  expect(await judged(own)).toMatchObject([
    { test: 'spike', reason: expect.stringContaining('one of 17 spikes') },
  ]);
});

test('a profile is followed along each cast', async () => {
  const casts = Array.from({ length: 200 * 20 }, (_, i) => ({
    time: START + Math.floor(i / 20) * HOUR,
    depth: i % 20,
  }));
  const values = casts.map(({ time, depth }) => (depth < 9 ? lake(time) + 6 : 7) - depth / 50);
  const profile = () =>
    sensor(
      'sea_water_temperature',
      'celsius',
      casts.map(({ time }) => time),
      values,
      {
        depths: Float64Array.from(casts, ({ depth }) => depth),
      },
    );
  expect(await judged(profile())).toEqual([]);
  values[50 * 20 + 15] += 8;
  expect(await judged(profile())).toMatchObject([{ test: 'spike', start: START + 50 * HOUR }]);
});

test('a season is doubted only against enough other years, and never for an upwelling', async () => {
  const seasons = (years, shift) => {
    const usual = (time) =>
      13 + 9 * Math.sin((sinceStart(time) / 365.25) * 2 * Math.PI) + drift(1, time, 5 * DAY);
    const own = water(usual, { length: years * 365 * DAY, step: DAY, isDaily: true });
    return planted(
      own,
      days(365 + 70, 30),
      (value, time) => value + shift * Math.sin(((sinceStart(time) - 435) / 30) * Math.PI),
    );
  };
  expect(testsOf(await judged(seasons(6, 9)))).toEqual(['season']);
  expect(await judged(seasons(3, 9))).toEqual([]);
  expect(await judged(seasons(6, -12))).toEqual([]);
});

test('the findings of any record are in order, apart, and worded without a broken number', async () => {
  const steps = fc.array(
    fc.tuple(fc.constantFrom(1, MINUTE, HOUR, HOUR, 5 * DAY), fc.constantFrom(0, 9, 9, 9.1, 20, -40, 60)),
    { maxLength: 300, size: 'max' },
  );
  const property = fc.asyncProperty(steps, async (rows) => {
    let now = START;
    const [times, values] = [rows.map(([step]) => (now += step)), rows.map(([, value]) => value)];
    const found = await judged(sensor('sea_water_temperature', 'celsius', times, values), [
      sensor('air_temperature', 'celsius', times, values),
    ]);
    found.forEach(({ start, end, reason }, index) => {
      expect(end).toBeGreaterThan(start);
      expect(start).toBeGreaterThanOrEqual(found[index - 1]?.end ?? 0);
      expect(reason).not.toMatch(/NaN|Infinity|undefined/);
    });
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

describe.skipIf(lacksRecordings)('on real records', () => {
  const YEARS = [2004, 2008, 2014, 2015, 2016];
  let record;
  const buoy = () => (record ??= eastSuperior(YEARS));
  const summers = YEARS.filter((year) => year !== 2014).map((year) => ({
    start: Date.UTC(year, 5),
    end: Date.UTC(year, 9),
  }));
  const ASHORE = { start: Date.UTC(2014, 7, 20), end: Date.UTC(2014, 8, 24) };

  test.each(['water', 'air', 'waves', 'wind', 'gust', 'direction', 'pressure'])(
    "45004's weeks ashore are found in its %s, and its sound summers pass",
    async (name) => {
      const own = buoy()[name];
      const found = await judged(own, Object.values(buoy()));
      expect(shareFound(own, found, [ASHORE])).toBeGreaterThan(0.95);
      expect(shareFound(own, found, [days(0, 15, Date.UTC(2015, 4))])).toBeGreaterThan(0.95);
      expect(shareFound(own, found, summers)).toBeLessThan(0.01);
    },
  );

  test('they are found without a wave sensor too', async () => {
    const { water: own, air } = buoy();
    const found = await judged(own, [air]);
    expect(shareFound(own, found, [ASHORE])).toBeGreaterThan(0.95);
    expect(shareFound(own, found, summers)).toBeLessThan(0.01);
  });

  test.each([true, false])('three days ashore are found in any month (waves: %s)', async (hasWaves) => {
    const sound = eastSuperior([2005]);
    let draws = 0;
    for (const month of [3, 4, 5, 6, 7, 8, 9]) {
      const range = days(10 + Math.floor(240 * random(month)) / 24, 3, Date.UTC(2005, month));
      const { water: own, air, waves } = putAshore(sound, range, { swing: 3, random: () => random(draws++) });
      const found = await judged(own, hasWaves ? [air, waves] : [air]);
      expect(shareFound(own, found, [range]), `month ${month + 1}`).toBeGreaterThan(0.85);
    }
  });

  test.each([
    [
      'lags the air by hours',
      (air, time) => [0, 2, 4, 6, 8].reduce((sum, ago) => sum + valueAt(air, time - ago * HOUR) / 5, 0),
    ],
    ['stays 3 °C under the air', (air, time) => valueAt(air, time) - 3],
    [
      'lies in the sun',
      (air, time) => valueAt(air, time) + 9 * Math.max(0, Math.sin((time / DAY) * 2 * Math.PI)),
    ],
  ])('two weeks ashore are found where the thermometer %s', async (_, reads) => {
    const { water: sound, air, waves } = buoy();
    const range = days(0, 14, Date.UTC(2008, 8, 9));
    const own = planted(sound, range, (_value, time) => reads(air, time));
    const found = await judged(own, [air, planted(waves, range, () => 0)]);
    expect(shareFound(own, found, [range])).toBeGreaterThan(0.85);
  });

  test("QARTOD's example of a gauge has its spikes and its stuck months found, and Sparkling Lake passes whole", async () => {
    const rowsOf = (text, mark) =>
      text
        .trim()
        .split(/\r?\n/)
        .slice(1)
        .map((line) => line.split(mark));
    const levels = rowsOf(
      gunzipSync(readRecordedBytes('qartod/water_level_example.csv.gz')).toString(),
      ',',
    ).filter((row) => row[5]);
    const tide = sensor(
      'water_surface_height_above_reference_datum',
      'meters',
      levels.map((row) => row[1] * 1000),
      levels.map((row) => +row[5]),
    );
    const found = await judged(tide);
    expect(found.filter((each) => each.test === 'spike').length).toBeGreaterThan(15);
    expect(shareFound(tide, found, [{ start: Date.UTC(2018, 11, 14), end: Date.UTC(2019, 4) }])).toBe(1);
    expect(shareFound(tide, found, [{ start: 0, end: Date.UTC(2018, 11, 13) }])).toBeLessThan(0.03);

    const profiles = rowsOf(readRecordedText('lake-analyzer/Sparkling.daily.wtr'), '\t');
    for (let column = 1; column < profiles[0].length; column++) {
      const known = profiles.filter((row) => Number.isFinite(+row[column]));
      const times = known.map(([time]) => Date.parse(`${time.replace(' ', 'T')}Z`));
      expect(
        await judged(
          sensor(
            'sea_water_temperature',
            'celsius',
            times,
            known.map((row) => +row[column]),
          ),
        ),
      ).toEqual([]);
    }
  });
});
