import { expect, test } from 'vitest';
import { DAY, HOUR } from '#shared/time/time.ts';
import { biggestStorm } from '#core/features/stories/biggest-storm.ts';
import { lastSummerOf, layersByDay } from '#core/features/stories/last-summer.ts';
import { inputOf, steady } from '../../support/analysis-inputs.ts';

const START = '2020-05-01T00:00Z';
const pace = async () => {};
const hourly = (valueAt) =>
  inputOf(
    steady(
      START,
      Array.from({ length: 1000 }, (_, hour) => valueAt(hour)),
    ),
  );
const hump = (hour, middle, height) => height * Math.max(1 - Math.abs(hour - middle) / 20, 0);

test('a lone spike, an absurd height and waves in a calm are not the biggest storm', async () => {
  const waves = hourly((hour) =>
    hour === 905
      ? null
      : hour === 100
        ? 9
        : 0.5 + hump(hour, 300, 25) + hump(hour, 600, 7) + hump(hour, 900, 4),
  );
  const storm = await biggestStorm(
    waves,
    hourly((hour) => (Math.abs(hour - 600) < 50 ? 2 : 18)),
    pace,
  );
  expect(storm).toMatchObject({ peak: 4.5, peakTime: Date.parse(START) + 900 * HOUR });
  expect(storm.waves.slice(23, 30)).toEqual(
    [4.3, 4.5, 4.3, 4.1, 3.9, 3.7, null].map((each) => each && expect.closeTo(each)),
  );
  expect(
    await biggestStorm(
      hourly((hour) => hump(hour, 300, 0.6)),
      undefined,
      pace,
    ),
  ).toBeNull();
});

test('a summer needs months of readings, and warm water over cold', async () => {
  const string = (days, temperatures) =>
    temperatures.map((celsius, index) =>
      inputOf(steady(START, Array(days * 2).fill(celsius), DAY / 2), { depth: 5 * index }),
    );
  const { top, bottom, days } = await layersByDay(string(70, [22, 21.5, 8, 7, 6]), pace);
  expect([top, bottom, days.length]).toEqual([0, 20, 70]);
  expect(days[0].temperatures.filter((_, index) => index % 5 === 0)).toEqual([22, 21.5, 8, 7, 6]);
  expect(days[0].thermocline).toBeCloseTo(7.5, 0);
  expect(await layersByDay(string(30, [22, 21.5, 8, 7, 6]), pace)).toBeNull();
  expect(await layersByDay(string(70, [1, 1, 3, 3.9, 3.9]), pace)).toBeNull();
  expect(await layersByDay([], pace)).toBeNull();
  expect([Date.UTC(2026, 9, 31), Date.UTC(2026, 10)].map(lastSummerOf)).toEqual([2025, 2026]);
});
