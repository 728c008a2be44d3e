import { expect, test } from 'vitest';
import { oxygen } from '#main/demo/conditions.ts';
import { FLEET } from '#main/demo/fleet.ts';
import { DAY, HOUR } from '#shared/time/time.ts';

function hoursBelowTwo(datasetId, depth, year, month) {
  const site = FLEET[datasetId - 1];
  const hours = Array.from(
    { length: (30 * DAY) / HOUR },
    (_, hour) => Date.UTC(year, month - 1) + hour * HOUR,
  );
  return hours.filter((time) => oxygen(site, time, depth) < 2).length;
}

test.each([2016, 2021, 2025])("central Lake Erie's deep water is hypoxic in August of %i", (year) => {
  for (const datasetId of [89, 109]) {
    expect(hoursBelowTwo(datasetId, 20, year, 8)).toBeGreaterThan(200);
    expect(hoursBelowTwo(datasetId, 3, year, 8)).toBe(0);
    expect([6, 11].map((month) => hoursBelowTwo(datasetId, 20, year, month))).toEqual([0, 0]);
  }
  expect(hoursBelowTwo(66, 20, year, 8)).toBe(0);
});
