import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { converter, resolveUnits } from '#shared/units/systems.ts';
import { byDepth, checkDraft, parseThreshold, rangeOf } from '#renderer/ui/alerts/alert-draft.ts';

const seriesIn = ([canonicalUnit, metricUnit, imperialUnit = metricUnit], min, max) => ({
  units: resolveUnits({ canonicalUnit, metricUnit, imperialUnit, symbols: {} }),
  alertBounds: { min, max },
  latest: null,
});
const WATER = seriesIn(['kelvin', 'celsius', 'fahrenheit'], 263, 333);
const OXYGEN = seriesIn(['kilograms_per_cubic_meter', 'milligrams_per_liter'], 0, 0.05);
const CHLOROPHYLL = seriesIn(['kilograms_per_cubic_meter', 'micrograms_per_liter'], 0, 0.0004);
const check = (draft, series = WATER, system = 'metric') =>
  checkDraft({ above: null, below: null, ...draft }, series, system);

test('thresholds are rounded in the unit that the user sees', () => {
  expect(check({ below: '8' }, OXYGEN).thresholds).toEqual({ min: 0.008, max: null });
  expect(check({ above: '20.004' }, CHLOROPHYLL).thresholds).toEqual({ min: null, max: 0.00002 });
  expect(check({ below: '32', above: '32' }, WATER, 'imperial').thresholds).toEqual({
    min: 273.15,
    max: 273.15,
  });
});

test('any step of a slider comes back as it was set', async () => {
  const cases = fc.tuple(
    fc.constantFrom(WATER, OXYGEN, CHLOROPHYLL),
    fc.constantFrom('metric', 'imperial'),
    fc.nat(),
  );
  await fc.assert(
    fc.property(cases, ([series, system, steps]) => {
      const { min, max } = rangeOf(series, system);
      const text = (min + (steps % Math.round((max - min) * 100 + 1)) / 100).toFixed(2);
      const stored = check({ above: text }, series, system).thresholds.max;
      expect(converter(series.units.canonical.id, series.units[system].id)(stored)).toBeCloseTo(
        Number(text),
        8,
      );
    }),
    { seed: 6 },
  );
});

test.each([
  [{}, 'At least one threshold value is required'],
  [{ below: ' ' }, 'Min value is required'],
  [{ above: '5', below: '6' }, 'Max threshold cannot be less than min threshold value'],
  [{ above: '60' }, 'Enter a number from -10.15 to 59.85 °C'],
  [{ below: 'warm' }, 'Enter a number from -10.15 to 59.85 °C'],
])('%o is refused', (draft, problem) => expect(check(draft).problem).toBe(problem));

test('numbers are read as people type them', () => {
  const texts = [' 8 ', '7,5', '0,125', '1,013.25', '−2', '.5', '1.005', '0x10', '1e3', ''];
  expect(texts.map(parseThreshold)).toEqual([8, 7.5, 0.13, 1013.25, -2, 0.5, 1.01, NaN, NaN, NaN]);
});

test("parameters are grouped from the top down, in the user's unit", () => {
  const series = [3.048, null, 0, -2].map((depth) => ({ depth, channel: null }));
  const titles = (system) => byDepth(series, system).map(([title, members]) => [title, members.length]);
  expect(titles('imperial')).toEqual([
    ['SURFACE', 3],
    ['10FT DEPTH', 1],
  ]);
  expect(titles('metric')[1]).toEqual(['3M DEPTH', 1]);
});
