import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { describeDuration, parseDuration } from '#shared/time/durations.ts';
import { DAY, HOUR, MINUTE } from '#shared/time/time.ts';
import { events } from '#core/features/analysis/events/events.ts';
import { analyze, inputOf, steady } from '../../support/analysis-inputs.ts';

const START = '2020-07-01T00:00Z';
const hourly = (values, facts?) => inputOf(steady(START, values), facts);
const repeat = (length, value) => Array(length).fill(value);
const find = (inputs, options, period = {}) => analyze(events, [inputs].flat(), { options, ...period });
const hourOf = (time) => (time - Date.parse(START)) / HOUR;
/** Each as its first, peak and last hour, and its length in hours. */
const hoursOf = async (...args) =>
  (await find(...args)).result.events.map(({ from, peakTime, to, hours }) => [
    ...[from, peakTime, to].map(hourOf),
    hours,
  ]);

describe('periods beyond a limit', () => {
  const oxygen = hourly([5, 2, 1, 0.5, 0.5, 3, 3, 1, 5, 5]);

  test('leave out the limit itself, and peak at the earliest extreme', async () => {
    const { json, headline, notes } = await find(oxygen, { below: '2' });
    expect(notes.join()).toContain('1 event began within 48 hours of the one before');
    expect(json[0]).toEqual({
      from_utc: '2020-07-01T02:00:00Z',
      to_utc: '2020-07-01T04:00:00Z',
      peak_utc: '2020-07-01T03:00:00Z',
      peak: 0.5,
      with: {},
    });
    expect(headline).toBe('4 hours below 2 °C in 2 events, out of 10 hours observed.');
  });

  test('join within the separation without the time between, and short ones are counted out', async () => {
    expect(await hoursOf(oxygen, { below: '2', separation: '3h' })).toEqual([[2, 3, 7, 4]]);
    const { result, notes } = await find(oxygen, { below: '2', 'min-duration': '3h' });
    expect(result.hours).toBe(3);
    expect(notes).toContain('1 event shorter than 3 hours left out, with 1 hour in all.');
  });

  test('never count a gap, however short, and end at a long one', async () => {
    const low = hourly([...repeat(6, 1), null, ...repeat(6, 1), ...repeat(30, null), ...repeat(6, 1)]);
    expect(await hoursOf(low, { below: '2' })).toEqual([
      [0, 0, 12, 12],
      [43, 43, 48, 6],
    ]);
    expect(await hoursOf(low, { below: '2', separation: '48h' })).toEqual([[0, 0, 48, 18]]);
  });

  test('do not take a bad night of lost reports for a slower pace', async () => {
    const night = repeat(8, [1, null]).flat();
    const { result } = await find(hourly([...repeat(30, 5), ...night, ...repeat(30, 5)]), { below: '2' });
    expect(result.events).toMatchObject([{ hours: 8 }]);
  });

  test('count time and not rows where the pace changes, and a day for a daily value', async () => {
    const rows = [
      ...steady('2020-06-30T10:00Z', repeat(24, 1)),
      ...steady('2020-07-01T10:00Z', repeat(60, 1), 10 * MINUTE),
    ];
    expect((await find(inputOf(rows), { below: '2' })).result.hours).toBe(34);
    const ice = inputOf(steady(START, [90, 95, 10], DAY), { isDaily: true });
    expect(await hoursOf(ice, { above: '80' })).toEqual([[0, 24, 24, 48]]);
  });

  test('above, below and at a limit add up to the time observed', async () => {
    const values = fc.array(fc.option(fc.integer({ min: 0, max: 5 })), { size: 'medium' });
    await fc.assert(
      fc.asyncProperty(values, fc.nat({ max: 9 }), async (list, hours) => {
        const [input, separation] = [hourly([0, 5, ...list]), `${hours}h`];
        const above = (await find(input, { above: '2.5', separation })).result;
        const below = (await find(input, { below: '2.5', separation })).result;
        expect(above.hours + below.hours).toBe(above.observedHours);
      }),
    );
  });
});

describe('the highest peaks', () => {
  test('are those of the plain rule', async () => {
    const values = fc.array(fc.option(fc.integer({ min: 0, max: 9 })), { size: 'medium' });
    await fc.assert(
      fc.asyncProperty(values, fc.nat({ max: 12 }), async (list, hours) => {
        const expected = [];
        for (let rows = steady(START, [0, ...list]); rows.length > 0 && expected.length < 5;) {
          const [time] = rows.reduce((best, row) => (row[1] > best[1] ? row : best));
          expected.push(time);
          rows = rows.filter(([other]) => Math.abs(other - time) > hours * HOUR);
        }
        const { result } = await find(hourly([0, ...list]), { top: '5', separation: `${hours}h` });
        expect(result.events.map(({ peakTime }) => peakTime)).toEqual(expected);
      }),
    );
  });

  test('last while over half their height, so that a spike can be passed over', async () => {
    const waves = hourly([0, 9, 0, 0, 0, 0, 1, 3, 4, 3, 1, 0, 0, 0, 0]);
    const options = { top: '1', separation: '3h' };
    expect(await hoursOf(waves, options)).toEqual([[1, 1, 1, 1]]);
    expect(await hoursOf(waves, { ...options, 'min-duration': '2h' })).toEqual([[7, 8, 9, 3]]);
  });
});

test('a sudden fall is found in warm and cold water alike, but not a slow one or one across a gap', async () => {
  const cooling = Array.from({ length: 200 }, (_, hour) => 14 - hour / 40);
  const water = hourly([20, 20, 17, 14, ...cooling, 9.1, 7, 5.1, ...repeat(100, null), 0, 0]);
  const { json, headline } = await find(water, { fall: '4', within: '6h' });
  expect(json).toMatchObject([
    { from_utc: '2020-07-01T01:00:00Z', peak: 13.925, fall: 6.075 },
    { peak: 5.1, fall: 4 },
  ]);
  expect(headline).toMatch(/^2 sudden falls/);
});

test("a companion's value is the one at the peak, from a report minutes away or of that day", async () => {
  const companions = {
    offset: inputOf(steady('2020-07-01T00:10Z', [10, 11, 12, 13, 14])),
    missed: hourly([10, 11, null, 13, 14]),
    empty: hourly([]),
    daily: inputOf(steady(START, [7, 8], DAY), { isDaily: true }),
  };
  const inputs = [hourly([1, 1, 5, 1, 1]), ...Object.values(companions)];
  const { json } = await find(inputs, { top: '1', with: ['offset, missed', 'empty', 'daily'] });
  expect(json[0].with).toEqual({ offset: 12, missed: null, empty: null, daily: 7 });
});

test("coverage is each month's share, of the months and days asked for", async () => {
  const { result } = await find(
    hourly(repeat(372, 1)),
    { above: '0' },
    { months: [6, 7, 8], to: '2020-07-31' },
  );
  expect(result.coverage).toEqual([{ year: 2020, months: [...repeat(5, null), 0, 0.5, ...repeat(5, null)] }]);
});

describe('what people type', () => {
  test.each([
    '36h',
    '36 H',
    ' 36 hours ',
    '36hrs',
    '1.5d',
    '1,5 days',
    '1d12h',
    '1 day, 12 hours',
    '2160min',
  ])('"%s" is 36 hours', (text) => expect(parseDuration(text)).toBe(36 * HOUR));

  test('a duration is read back as it is described', () =>
    fc.assert(
      fc.property(fc.nat({ max: 999 }), fc.constantFrom(MINUTE, HOUR, DAY), (count, unit) => {
        expect(parseDuration(describeDuration(count * unit))).toBe(count * unit);
      }),
    ));

  test.each([
    [{ above: '2,5' }, 2.5],
    [{ below: '−1 °C' }, -1],
    [{ above: '50F' }, 10],
    [{ fall: '9 °F' }, 5],
  ])('%j has the limit %d', async (options, limit) => {
    expect((await find(hourly([1, 2]), options)).result.limit).toBe(limit);
  });

  test.each([
    [{}, /Say which events/],
    [{ above: '1', top: '3' }, /Give one of them/],
    [{ above: '' }, /Give a number/],
    [{ above: 'two' }, /takes a number/],
    [{ above: '1,000' }, /ambiguous/],
    [{ above: '3 ft' }, /is in °C/],
    [{ top: '0' }, /whole number/],
    [{ fall: '-4' }, /size of a fall/],
    [{ top: '3', within: '1h' }, /--fall/],
    [{ top: '3', separation: '48' }, /no unit. For hours, write 48h/],
    [{ top: '3', separation: '-2h' }, /takes minutes, hours/],
    [{ top: '3', 'min-duration': '1 month' }, /takes minutes, hours/],
  ])('%j is refused', (options, message) => expect(find(hourly([1, 2]), options)).rejects.toThrow(message));

  test('a direction has no events', () =>
    expect(find(hourly([1, 2], { isDirection: true }), { top: '1' })).rejects.toThrow(/compass/));
});

test("a figure's coverage ends where the period does", async () => {
  const day = START.slice(0, 10);
  const { figure } = await find(hourly(repeat(24, 1)), { top: '1' }, { from: day, to: day });
  expect(figure.panels[1].marks).toMatchObject([
    { x: [Date.parse(START) + 12 * HOUR], y: [100], width: 24 * HOUR },
  ]);
});
