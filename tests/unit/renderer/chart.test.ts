import * as fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '#shared/time/time.ts';
import { unitsFromOwn } from '#shared/units/systems.ts';
import { setCurrentZone } from '#renderer/data/current-zone.ts';
import { buildLines, forecastLine } from '#shared/charts/lines.ts';
import { seriesColor } from '#renderer/ui/chart/palette.ts';
import { formatMoment, formatTick, timeTicks, zoneTitle } from '#renderer/ui/chart/time-ticks.ts';
import { clampView, panView, timeAcross, zoomView } from '#renderer/ui/chart/view-range.ts';
import { entryChanges, readEntries } from '#renderer/ui/platform/workspace-query.ts';

const ticksOf = (range, most, zone) =>
  timeTicks(range, most, zone).map((tick) => formatTick(tick, zone).replace(/\s/, ' '));

test('ticks stay on local midnights across a change of clocks', () => {
  const range = { start: Date.UTC(2026, 9, 30), end: Date.UTC(2026, 10, 4) };
  expect(ticksOf(range, 6, 'local')).toEqual(['Oct 30', 'Oct 31', 'Nov 1', 'Nov 2', 'Nov 3']);
  expect(timeTicks(range, 6, 'utc').every((tick) => tick % DAY === 0)).toBe(true);
  expect(zoneTitle(range, 'local')).toBe('Local time (CDT/CST)');
});

test('the hour that comes twice has two ticks and two names, and the skipped hour has none', () => {
  const from = (start) => ({ start, end: start + 4 * HOUR });
  expect(ticksOf(from(Date.UTC(2026, 10, 1, 5)), 5, 'local')).toEqual(['Nov 1', '1 AM', '1 AM', '2 AM']);
  expect(ticksOf(from(Date.UTC(2026, 10, 1, 5)), 5, 'utc')).toEqual(['05:00', '06:00', '07:00', '08:00']);
  expect(ticksOf(from(Date.UTC(2026, 2, 8, 6)), 5, 'local')).toEqual(['Mar 8', '1 AM', '3 AM', '4 AM']);
  expect(formatMoment(Date.UTC(2026, 10, 1, 6, 30), 'local')).toMatch(/^Nov 1, 2026, 1:30\sAM CDT$/);
  expect(formatMoment(Date.UTC(2026, 10, 1, 7, 30), 'local')).toMatch(/^Nov 1, 2026, 1:30\sAM CST$/);
});

test('ticks are inside the range, in order, and not too many', async () => {
  const spans = fc.oneof(...[DAY, 40 * DAY, 9000 * DAY].map((max) => fc.integer({ min: 30 * MINUTE, max })));
  await fc.assert(
    fc.property(
      fc.integer({ min: 1e12, max: 2e12 }),
      spans,
      fc.integer({ min: 3, max: 30 }),
      fc.constantFrom('local', 'utc'),
      (start, span, most, zone) => {
        const ticks = timeTicks({ start, end: start + span }, most, zone);
        expect(ticks.length).toSatisfy((count) => count >= 1 && count <= most + 1);
        expect(
          ticks.every((tick, i) => tick >= start && tick < start + span && !(tick <= ticks[i - 1])),
        ).toBe(true);
      },
    ),
  );
});

test('no run of zooms and pans leaves the period, and a zoom keeps the moment under the pointer', async () => {
  const bounds = { start: 1e12, end: 1e12 + 400 * DAY };
  const between = (min, max) => fc.double({ min, max, noNaN: true });
  await fc.assert(
    fc.property(fc.array(fc.tuple(between(0.001, 5), between(0, 1), between(-3, 3))), (moves) => {
      let view = bounds;
      for (const [factor, anchor, shift] of moves) {
        const zoomed = zoomView(view, factor, anchor);
        expect(timeAcross(zoomed, anchor)).toBeCloseTo(timeAcross(view, anchor), 1);
        view = clampView(panView(zoomed, shift), bounds) ?? bounds;
        expect(
          view.start >= bounds.start && view.end <= bounds.end && view.end - view.start >= 30 * MINUTE,
        ).toBe(true);
      }
    }),
  );
});

const wanted = { platformKey: 'obs_1', name: 'air', label: 'Air', color: seriesColor(0) };
function plotOf(times, range, flags = times.map(() => 1)) {
  const trace = {
    times: Float64Array.from(times),
    values: Float64Array.from(times),
    flags: Uint8Array.from(flags),
    gaps: new Uint8Array(times.length),
    depths: new Float64Array(0),
  };
  const series = { name: 'air', standardName: null, units: unitsFromOwn('celsius') };
  return { range, bucket: 1, lines: [{ platformKey: 'obs_1', series, newest: null, trace, excluded: [] }] };
}
const linesOf = (sources) => buildLines({ series: [wanted], hidden: [], units: 'metric', ...sources });

test('the detail takes the place of the overview, only within its range', () => {
  const [{ trace }] = linesOf({
    overview: plotOf([0, 10, 20, 30], { start: 0, end: 31 }),
    detail: plotOf([10, 12, 14, 20], { start: 10, end: 25 }),
  });
  expect([...trace.times]).toEqual([0, 10, 12, 14, 20, 30]);
});

test('a hidden point leaves a gap', () => {
  const [{ trace }] = linesOf({
    overview: plotOf([0, 10, 20, 30], { start: 0, end: 31 }, [1, 4, 3, 1]),
    hidden: ['failed'],
  });
  expect([[...trace.times], [...trace.gaps]]).toEqual([
    [0, 20, 30],
    [0, 1, 0],
  ]);
});

test('a forecast starts from the last observation', () => {
  const lines = linesOf({ overview: plotOf([0, 10], { start: 0, end: 11 }) });
  const forecast = (times) =>
    forecastLine({ of: wanted, label: 'Forecast', points: times.map((time) => ({ time, value: 5 })) }, lines);
  expect([...forecast([5, 15, 25]).trace.values]).toEqual([10, 5, 5]);
  expect(forecast([5])).toBeNull();
});

test('30 series get 30 colors', () => {
  expect(new Set(Array.from({ length: 31 }, (_, index) => seriesColor(index))).size).toBe(30);
});

test("a workspace's address gives back its entries", async () => {
  const entry = fc.record({
    platformKey: fc.oneof(
      fc.nat().map((id) => `obs_${id}`),
      fc.constant('coops:9063085'),
    ),
    parameter: fc.stringMatching(/^[\w,&=+é]{1,12}$/),
  });
  await fc.assert(
    fc.property(fc.array(entry, { minLength: 1 }), (entries) => {
      const query = new URLSearchParams(new URLSearchParams(entryChanges(entries)).toString());
      expect(readEntries(query)).toEqual({ entries, problems: [] });
    }),
  );
});

test('a malformed entry is told, and the others keep their pairs', () => {
  expect(readEntries(new URLSearchParams('datasetIds=1,x, 3,4&parameterIds=10,20,wind_speed'))).toEqual({
    entries: [
      { platformKey: 'obs_1', parameter: '10' },
      { platformKey: 'obs_3', parameter: 'wind_speed' },
    ],
    problems: ['"x" is not a dataset id.', 'Dataset 4 has no parameter to go with it.'],
  });
});

test('ticks and titles follow the preferred zone through its own change of clocks', () => {
  onTestFinished(() => setCurrentZone(null));
  setCurrentZone('America/Toronto');
  const range = { start: Date.UTC(2026, 10, 1, 4), end: Date.UTC(2026, 10, 1, 8) };
  expect(ticksOf(range, 5, 'local')).toEqual(['Nov 1', '1 AM', '1 AM', '2 AM']);
  expect(zoneTitle(range, 'local')).toBe('Toronto time (EDT/EST)');
  setCurrentZone('Lake/Erie');
  expect(zoneTitle(range, 'local')).toBe('Local time (CDT/CST)');
});
