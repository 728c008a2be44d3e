import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { dayStarts, formatZonedTime, fromWallTime, toWallTime } from '#shared/time/time-zones.ts';
import { DAY, HOUR } from '#shared/time/time.ts';

// Among them are half-hour offsets, a half-hour change of clocks, and changes at midnight.
const zone = fc.constantFrom(
  'UTC',
  'America/Toronto',
  'America/St_Johns',
  'America/Havana',
  'America/Santiago',
  'Australia/Lord_Howe',
  'Asia/Kathmandu',
  'Pacific/Kiritimati',
);
const time = fc.oneof(
  fc.integer({ min: Date.UTC(2000, 0), max: Date.UTC(2035, 0) }),
  ...[
    [2, 7],
    [3, 4],
    [8, 5],
    [9, 3],
    [9, 31],
  ].map(([month, day]) =>
    fc.integer({ min: Date.UTC(2026, month, day), max: Date.UTC(2026, month, day + 2) }),
  ),
);
const dateIn = (timeZone, moment) => new Date(moment).toLocaleDateString('sv', { timeZone });

test("a wall time is what the zone's clocks show, and leads back to the first moment that shows it", async () => {
  await fc.assert(
    fc.property(zone, time, (timeZone, moment) => {
      const wall = toWallTime(moment, timeZone);
      const shown = new Date(moment).toLocaleString('sv', { timeZone });
      expect(new Date(wall).toISOString().slice(0, 19).replace('T', ' ')).toBe(shown);
      expect([0, HOUR / 2, HOUR]).toContain(moment - fromWallTime(wall, timeZone));
    }),
  );
});

test('each day starts at the first moment of its date', async () => {
  await fc.assert(
    fc.property(zone, time, (timeZone, first) => {
      const [cut, ...whole] = dayStarts(first, first + 4 * DAY, timeZone);
      expect(cut).toBe(first);
      expect(whole.length).toBeGreaterThanOrEqual(3);
      whole.forEach((start, index) => {
        expect(dateIn(timeZone, start - 1)).toBe(dateIn(timeZone, whole[index - 1] ?? cut));
        expect(dateIn(timeZone, start)).not.toBe(dateIn(timeZone, start - 1));
      });
    }),
  );
});

test('a day is 23 or 25 hours long when the clocks change', () => {
  const lengthOfNext = (first) => {
    const [, start, end] = dayStarts(first, first + 3 * DAY, 'America/Toronto');
    return (end - start) / HOUR;
  };
  expect(lengthOfNext(Date.UTC(2026, 2, 7, 12))).toBe(23);
  expect(lengthOfNext(Date.UTC(2026, 9, 31, 12))).toBe(25);
});

test("a time names its zone, and its year when that is not the zone's present one", () => {
  const format = (...args) => formatZonedTime(...args).replace(/\s/g, ' ');
  const [now, newYear] = [Date.UTC(2026, 10, 2), Date.UTC(2026, 0, 1, 2)];
  expect(format(Date.UTC(2026, 10, 1, 5, 30), 'America/Toronto', now)).toBe('Nov 1, 1:30 AM EDT');
  expect(format(Date.UTC(2026, 10, 1, 6, 30), 'America/Toronto', now)).toBe('Nov 1, 1:30 AM EST');
  expect(format(newYear, 'UTC', now)).toBe('Jan 1, 02:00 UTC');
  expect(format(newYear, 'America/Toronto', now)).toBe('Dec 31, 2025, 9:00 PM EST');
});
