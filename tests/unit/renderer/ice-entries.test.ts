import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { metersOf, THICKNESS_UNITS } from '#shared/domain/ice.ts';
import { reportableDays } from '#shared/domain/ice-dates.ts';
import { DAY, MINUTE } from '#shared/time/time.ts';
import { submissionOf } from '#core/features/ice/outbox.ts';
import {
  blankEntries,
  entriesOf,
  entriesSchema,
  formatDegrees,
  parseDecimal,
} from '#renderer/features/ice/entries.ts';

const ZONE = 'America/Chicago';
/** 8:30 PM on 9 February in Chicago, when UTC is already in the next day. */
const NOW = Date.UTC(2026, 1, 10, 2, 30, 45);
const FILLED = {
  latitude: '42.988',
  longitude: '-86.257',
  ice_thickness: '6',
  land_fast: 'no',
  snow_cover: 'no',
};

const check = (entries) =>
  entriesSchema(() => NOW, ZONE).safeParse({ ...blankEntries(NOW, ZONE), ...entries });
const problemsOf = (entries) =>
  Object.fromEntries(check(entries).error?.issues.map(({ path, message }) => [path[0], message]) ?? []);

const thickness = fc.record({
  value: fc.integer({ min: 1, max: 1e7 }).map((count) => count / 1e4),
  unit: fc.constantFrom(...THICKNESS_UNITS),
});
const degrees = (limit) => fc.integer({ min: -limit * 1e6, max: limit * 1e6 }).map((count) => count / 1e6);
const report = fc.record(
  {
    observedAt: fc.integer({ min: 0, max: (364 * DAY) / MINUTE }).map((ago) => NOW - 45_000 - ago * MINUTE),
    zone: fc.constantFrom('UTC', ZONE, 'America/St_Johns', 'Asia/Kathmandu'),
    latitude: degrees(90),
    longitude: degrees(180),
    ice: thickness,
    isLandFast: fc.boolean(),
    snow: fc.option(thickness),
  },
  { noNullPrototype: true },
);

test('a filled form is a report in inches, dated this minute', () => {
  expect(check(FILLED).data).toEqual({
    observedAt: Date.UTC(2026, 1, 10, 2, 30),
    zone: ZONE,
    latitude: 42.988,
    longitude: -86.257,
    ice: { value: 6, unit: 'in' },
    isLandFast: false,
    snow: null,
  });
});

test('an empty form names every missing entry at once', () => {
  expect(problemsOf({ obs_date: '' })).toEqual({
    obs_date: 'Please enter a date.',
    latitude: 'Please enter a valid Latitude',
    longitude: 'Please enter a valid Longitude',
    ice_thickness: 'Please enter a positive number.',
    land_fast: 'Please choose Yes or No.',
    snow_cover: 'Please choose Yes or No.',
  });
});

test.each([
  [
    'latitude',
    ['90', '-90', ' 42,988 ', '42.9880° n'],
    ['90.000001', '-91', '42 W', '-42 S', '4e1', '42,9,8'],
  ],
  ['longitude', ['180', '-180', '−86,257', '86.257°W'], ['180.1', '-181', 'west', '86 N']],
  [
    'ice_thickness',
    ['0.01', ',5', '+3', '7.'],
    ['0', '-1', '0,0', 'Infinity', '0x10', '6 in', '9'.repeat(400)],
  ],
  ['obs_date', ['2025-02-09', '2026-02-09'], ['2025-02-08', '2026-02-10', '2025-02-30', '0002-01-01']],
  ['obs_time', ['00:00', '20:30'], ['20:31', '23:59', '']],
])('%s takes what is valid and refuses the rest', (name, valid, invalid) => {
  for (const text of valid) expect(problemsOf({ ...FILLED, [name]: text }), text).toEqual({});
  for (const text of invalid)
    expect(Object.keys(problemsOf({ ...FILLED, [name]: text })), text).toEqual([name]);
});

test('a hemisphere gives the sign', () => {
  expect(check({ ...FILLED, latitude: '42,5 S', longitude: '86.25° W' }).data).toMatchObject({
    latitude: -42.5,
    longitude: -86.25,
  });
});

test('snow thickness counts only under snow cover', () => {
  expect(problemsOf({ ...FILLED, snow_cover: 'yes' })).toEqual({
    surface_snow_thickness: 'Please enter a positive number.',
  });
  for (const text of ['3', 'nonsense'])
    expect(check({ ...FILLED, surface_snow_thickness: text }).data.snow).toBeNull();
});

test('the calendar has its odd days', () => {
  expect(problemsOf({ ...FILLED, obs_date: '2025-03-09', obs_time: '02:30' }).obs_time).toMatch(/skipped/);
  expect(reportableDays(Date.UTC(2028, 1, 29, 12), 'UTC')).toEqual({
    first: '2027-02-28',
    last: '2028-02-29',
  });
});

test("a device's coordinates are rounded to six decimals", () => {
  expect([42.98812349, -86.2570005001, -1e-9].map(formatDegrees)).toEqual(['42.988123', '-86.257001', '0']);
});

test('a decimal comma reads as a point', async () => {
  await fc.assert(
    fc.property(thickness, ({ value }) => parseDecimal(value.toFixed(4).replace('.', ',')) === value),
  );
});

test('each unit converts to meters by its definition, without noise', async () => {
  const METERS = { in: 0.0254, ft: 0.3048, m: 1, cm: 0.01 };
  await fc.assert(
    fc.property(thickness, (each) => metersOf(each) === Number((each.value * METERS[each.unit]).toFixed(8))),
  );
});

test('a report that is opened for correction reads as it was entered', async () => {
  await fc.assert(
    fc.property(report, (original) => {
      const reread = entriesSchema(() => NOW, original.zone).parse(entriesOf(original));
      expect(entriesOf(reread)).toEqual(entriesOf(original));
      expect({ ...reread, observedAt: 0 }).toEqual({ ...original, observedAt: 0 });
    }),
  );
});

test("the portal gets the same moment, on the observer's clock, and each entry as it was made", async () => {
  await fc.assert(
    fc.property(report, (each) => {
      const { obs } = submissionOf(each);
      const { obs_date, obs_time } = entriesOf(each);
      expect(obs.map(({ parameter_id, raw_value, raw_unit }) => [parameter_id, raw_value, raw_unit])).toEqual(
        [
          [each.isLandFast ? 4 : 1, each.ice.value, each.ice.unit],
          ...(each.snow ? [[3, each.snow.value, each.snow.unit]] : []),
        ],
      );
      expect(Date.parse(obs[0].obs_timestamp)).toBe(each.observedAt);
      expect(obs[0].obs_timestamp).toMatch(new RegExp(`^${obs_date}T${obs_time}:00[+-]\\d\\d:\\d\\d$`));
    }),
  );
});
