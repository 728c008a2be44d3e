import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '#shared/time/time.ts';
import { resolveUnits, unitsFromOwn } from '#shared/units/systems.ts';
import { percentile, yearsOf } from '#core/features/analysis/years.ts';
import { daysOf } from '#core/features/analysis/daily-record.ts';
import { binOverTime } from '#core/features/analysis/heat-map/time-bins.ts';
import { emptyTally, speedScale, tallyWinds } from '#core/features/analysis/wind-rose.ts';
import { slicePoints, toPoints } from '#core/model/points.ts';
import { seriesOf } from '../../support/made-series.ts';

/** From `[time, value, flag]`. */
const pointsOf = (rows) =>
  toPoints(
    rows.map(([time, value, flag]) => ({ time, value, flag })),
    { profiling: false },
  );
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

describe('the wind rose', () => {
  const units = unitsFromOwn('meters_per_second');
  const roseOf = (directions, speeds, scale = speedScale(units, 'metric')) => {
    const tally = emptyTally(scale);
    tallyWinds(tally, pointsOf(directions), pointsOf(speeds), scale);
    return tally;
  };

  test('sectors are centered on the compass points, and north takes both 0 and 360', () => {
    const bearings = [0, 360, 348.75, 11.24, 11.25, 348.74, 180];
    const { counts } = roseOf([...bearings.entries()], [...bearings.map(() => 3).entries()]);
    expect(counts.map(sum)).toEqual([4, 1, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 1]);
  });

  test("speeds are classed in the user's unit", () => {
    const [directions, speeds] = [[...[90, 90].entries()], [...[2.5, 0.5].entries()]];
    expect(roseOf(directions, speeds).counts[4]).toEqual([1, 1, 0, 0, 0, 0]);
    const inKnots = roseOf(directions, speeds, speedScale(units, 'imperial'));
    expect(inKnots).toMatchObject({ unit: 'kts', calm: 1 });
    expect(inKnots.counts[4]).toEqual([1, 0, 0, 0, 0, 0]);
  });

  test('what cannot be placed is counted by its reason', () => {
    // prettier-ignore
    const rose = roseOf(
      [[1, 361], [2, -0.1], [3, 90, 4], [4, 90], [5, 90], [6, 0], [7, 90, 3]],
      [[1, 5], [2, 5], [3, 5], [4, 5, 4], [6, 0], [7, 5], [8, 0.1], [9, 0, 4]],
    );
    expect(rose).toMatchObject({ calm: 2, leftOut: { outOfRange: 2, failed: 2, withoutSpeed: 1 } });
    expect(sum(rose.counts.flat())).toBe(1);
    // A calm is a calm whatever the vane says.
    expect(
      roseOf(
        [
          [1, 999],
          [2, 90, 4],
        ],
        [
          [1, 0],
          [2, 0],
        ],
      ).calm,
    ).toBe(2);
  });

  test('while the vane is out, calms are left out with the winds', () => {
    const rose = roseOf([[3, 90]], [...[0, 5, 0, 5, 0].entries()]);
    expect(rose).toMatchObject({ calm: 1, leftOut: { withoutDirection: 3 } });
  });

  test('with no usable speed it counts directions alone', () => {
    expect(speedScale(resolveUnits(undefined), 'metric')).toBeNull();
    expect(roseOf([[1, 270]], [], null)).toMatchObject({ unit: null, counts: { 12: [1] } });
  });

  test('every direction is counted once', async () => {
    const rows = (value) => fc.array(fc.tuple(fc.nat(40), value, fc.constantFrom(0, 1, 3, 4)));
    const [bearing, speed] = [fc.integer({ min: -400, max: 800 }), fc.integer({ min: 1, max: 40 })];
    await fc.assert(
      fc.property(rows(bearing), rows(speed), (directions, speeds) => {
        const { counts, calm, leftOut } = roseOf(directions, speeds);
        expect(sum([...counts.flat(), calm, ...Object.values(leftOut)]) - leftOut.withoutDirection).toBe(
          pointsOf(directions).times.length,
        );
      }),
    );
  });
});

describe('time bins', () => {
  const every = (step, count, start = 0) => Array.from({ length: count }, (_, i) => [start + i * step, i]);
  const binsOf = (range, width, ...sensors) =>
    binOverTime(
      sensors.map((runs) => ({ series: seriesOf(), read: () => runs })),
      range,
      width,
      async () => {},
    );

  test('an hourly sensor leaves no stripes in a wide view, and its outage stays blank', async () => {
    const reports = every(HOUR, 24).filter((_, hour) => hour < 10 || hour > 13);
    const { step, rows } = await binsOf(
      { start: 0, end: DAY },
      2000,
      [pointsOf(reports)],
      [pointsOf(every(10 * MINUTE, 144))],
    );
    expect(step).toBe(HOUR);
    expect([...rows[0].keys()].filter((hour) => Number.isNaN(rows[0][hour]))).toEqual([10, 11, 12, 13]);
    expect(rows[1][1]).toBe(8.5);
  });

  test('failed values are left out and counted', async () => {
    // prettier-ignore
    const { rows, failed } = await binsOf({ start: 0, end: 9 * DAY }, 10, [pointsOf([[0, 4], [1, 900, 4], [2, 6, 3]])]);
    expect([rows[0][0], failed]).toEqual([5, 1]);
  });

  test('a bin has the depth of its time, and does not mix two', async () => {
    const list = every(HOUR, 72).map(([time, hour]) => ({
      time,
      value: hour < 30 ? 20 : 5,
      depth: hour < 30 ? 1 : 15,
    }));
    const { rows, depths, otherDepth } = await binsOf({ start: 0, end: 3 * DAY }, 4, [
      toPoints(list, { profiling: false }),
    ]);
    expect([[...rows[0]], [...depths[0]], otherDepth]).toEqual([[20, 5, 5], [1, 15, 15], 6]);
  });

  test('each bin holds a mean of its own points, however they arrive, and the bins fit the width', async () => {
    await fc.assert(
      fc.asyncProperty(
        fc.integer({ min: 1e12, max: 2e12 }),
        fc.oneof(fc.integer({ min: HOUR, max: 40 * DAY }), fc.integer({ min: HOUR, max: 9000 * DAY })),
        fc.integer({ min: 10, max: 300 }),
        fc.array(fc.tuple(fc.nat(999), fc.nat(30))),
        fc.nat(10),
        async (from, span, width, rows, cut) => {
          const points = pointsOf(rows.map(([at, value]) => [from + Math.floor((span * at) / 1000), value]));
          const runs = [slicePoints(points, 0, cut), slicePoints(points, cut, Infinity)];
          const { start, step, rows: means } = await binsOf({ start: from, end: from + span }, width, runs);
          expect(means[0].length).toBeLessThanOrEqual(width);
          const inBin = (bin) =>
            points.values.filter((_, i) => Math.floor((points.times[i] - start) / step) === bin);
          const fits = (mean, own) =>
            own.length > 0 ? mean >= Math.min(...own) && mean <= Math.max(...own) : Number.isNaN(mean);
          expect(means[0].every((mean, bin) => fits(mean, inBin(bin)))).toBe(true);
          expect(sum([...means[0].keys()].map((bin) => inBin(bin).length))).toBe(points.times.length);
        },
      ),
    );
  });
});

describe('years compared', () => {
  const compareYears = (rows, year?) => yearsOf([...daysOf([pointsOf(rows)], seriesOf())], year);
  const meansOf = (byDate) => Object.entries(byDate).map(([date, mean]) => [Date.parse(date), mean]);
  const LEAP_DAY = 59;
  const means = meansOf({
    ...{ '2020-02-29': 7, '2020-03-01': 1, '2021-03-01': 2, '2022-03-01': 11 },
    ...{ '2023-03-01': 50, '2024-02-29': 8, '2024-12-31': 9 },
  });

  test('29 February meets only leap days, and shifts no later date', () => {
    const leap = compareYears(means, undefined);
    expect(leap).toMatchObject({ year: 2024, years: [2020, 2021, 2022, 2023, 2024] });
    expect([leap.means[LEAP_DAY], leap.median[LEAP_DAY], leap.counts[LEAP_DAY]]).toEqual([8, 7, 1]);
    expect([leap.median[LEAP_DAY + 1], leap.counts[LEAP_DAY + 1], leap.means[365]]).toEqual([6.5, 4, 9]);
  });

  test('a year is set against those before it only', () => {
    const { means: own, low, median, high, counts } = compareYears(means, 2023);
    expect(own).toHaveLength(365);
    expect([own, low, median, high, counts].map((column) => column[59])).toEqual(
      [50, 1.2, 2, 9.2, 3].map((value) => expect.closeTo(value)),
    );
    expect([median[0], counts[0]]).toEqual([NaN, 0]);
  });

  test('a year with no data gives way to the latest, and no data to nothing', () => {
    expect(compareYears(means, 1999).year).toBe(2024);
    expect(compareYears([], 2024)).toBeNull();
  });

  describe('a day counts', () => {
    const recordOf = (rows) => {
      const { means, ...rest } = compareYears(rows);
      return { days: [...means.entries()].filter(([, mean]) => !Number.isNaN(mean)), ...rest };
    };
    const hours = (day, count, flag) =>
      Array.from({ length: count }, (_, hour) => [day * DAY + hour * HOUR, day, flag]);

    test('with values in 12 of its hours, however many values it has', () => {
      const burst = Array.from({ length: 60 }, (_, minute) => [3 * DAY + minute * MINUTE, 3]);
      expect(recordOf([...hours(0, 24), ...hours(1, 12), ...hours(2, 11), ...burst])).toMatchObject({
        days: [
          [0, 0],
          [1, 1],
        ],
        shortDays: 2,
      });
    });

    test('only by the hours whose values did not fail', () => {
      expect(recordOf([...hours(0, 24, 4), [30 * MINUTE, 7]])).toMatchObject({
        days: [],
        shortDays: 1,
        failed: 24,
        years: [],
      });
    });

    test('with one value while the source is daily or sparser, but not once it is hourly', () => {
      const weekly = Array.from({ length: 10 }, (_, week) => hours(week * 7, 1));
      const hourly = Array.from({ length: 20 }, (_, day) => hours(200 + day, day === 10 ? 1 : 24));
      const { days, shortDays } = recordOf([...weekly, ...hourly].flat());
      expect([days.length, shortDays]).toEqual([29, 1]);
    });
  });

  test('percentiles rise, within the values', async () => {
    await fc.assert(
      fc.property(fc.array(fc.integer(), { minLength: 1 }), (values) => {
        values.sort((a, b) => a - b);
        const marks = [
          values[0],
          ...[0.1, 0.5, 0.9].map((share) => percentile(values, share)),
          values.at(-1),
        ];
        expect(marks).toEqual(marks.toSorted((a, b) => a - b));
      }),
    );
  });
});
