import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  DAY,
  formatAge,
  formatUtc,
  HOUR,
  intersectRanges,
  isFresh,
  MINUTE,
  parseUtcDay,
  parseUtcTimestamp,
  subtractRanges,
} from '#shared/time/time.ts';

describe('timestamps', () => {
  test('the tests run away from UTC', () => {
    expect(new Date(2026, 0).getTimezoneOffset()).toBe(360);
  });

  test.each([
    '2026-10-30T03:38:01',
    '2026-10-30 03:38:01',
    '2026-10-30T03:38:01Z',
    '2026-10-30T03:38:01+00:00',
    '2026-10-30T03:38:01.000400+00:00',
    '2026-10-29T22:38:01-05:00',
    '2026-10-30T09:08:01+0530',
  ])('%s is the same instant', (text) => {
    expect(parseUtcTimestamp(text)).toBe(Date.UTC(2026, 9, 30, 3, 38, 1));
  });

  test('an hour that Chicago skips exists in UTC', () => {
    expect(parseUtcTimestamp('2026-03-08T02:30:00')).toBe(Date.UTC(2026, 2, 8, 2, 30));
  });

  test.each(['', 'soon', '10/30/2026 03:38', '2026-02-30T00:00:00', '2026-10-30T25:00:00'])(
    '%j is refused',
    (text) => {
      expect(parseUtcTimestamp(text)).toBeNull();
    },
  );

  test('any time survives being written and read, with or without its Z', async () => {
    await fc.assert(
      fc.property(fc.integer({ min: 0, max: Date.UTC(2100, 0) }), (time) => {
        expect(parseUtcTimestamp(formatUtc(time))).toBe(time);
        expect(parseUtcTimestamp(formatUtc(time).replace('Z', ''))).toBe(time);
      }),
    );
  });

  test('a day must exist', () => {
    expect(parseUtcDay('2024-02-29')).toBe(Date.UTC(2024, 1, 29));
    expect(parseUtcDay('2026-02-29')).toBeNull();
  });
});

test.each([
  [-HOUR, 'just now'],
  [59_000, 'just now'],
  [59 * MINUTE, '59 min ago'],
  [HOUR, '1 hour ago'],
  [47 * HOUR, '47 hours ago'],
  [3 * DAY + HOUR, '3 days ago'],
  [100 * DAY, '3 months ago'],
  [800 * DAY, '2 years ago'],
])('an age of %i ms reads %s', (age, text) => {
  expect(formatAge(-age, 0)).toBe(text);
});

test('a time in the future is not fresh', () => {
  expect([isFresh(90, 20, 100), isFresh(80, 20, 100), isFresh(101, 20, 100), isFresh(null, 20, 100)]).toEqual(
    [true, false, false, false],
  );
});

test('subtracting ranges leaves exactly the uncovered moments, in order', async () => {
  const range = fc
    .tuple(fc.nat(40), fc.integer({ min: 1, max: 20 }))
    .map(([start, length]) => ({ start, end: start + length }));
  const has = ({ start, end }, moment) => moment >= start && moment < end;
  await fc.assert(
    fc.property(range, fc.array(range), (whole, covers) => {
      const gaps = subtractRanges(whole, covers);
      for (let moment = 0; moment < 60; moment++) {
        const isUncovered = has(whole, moment) && !covers.some((cover) => has(cover, moment));
        expect(gaps.filter((gap) => has(gap, moment))).toHaveLength(isUncovered ? 1 : 0);
      }
      expect(
        gaps.every((gap, i) => intersectRanges(gap, whole) && (i === 0 || gaps[i - 1].end < gap.start)),
      ).toBe(true);
    }),
  );
});
