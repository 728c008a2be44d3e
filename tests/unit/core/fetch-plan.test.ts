import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, startOfUtcDay } from '#shared/time/time.ts';
import { planFetch } from '#core/sources/glos/api-plan.ts';
import { NOON } from '../../support/core.ts';

const TODAY = startOfUtcDay(NOON);
const REACH = TODAY - 29 * DAY;
const ALL = { start: 0, end: Infinity };

const fetched = (fetchedAt, more = {}) => ({
  start: REACH,
  end: fetchedAt + 1,
  fetchedAt,
  checkedAt: fetchedAt,
  stage: 'provisional',
  isEmpty: false,
  ...more,
});
const plan = (state, range = ALL) =>
  planFetch(range, { held: [], lastPointAt: null, latestReadingAt: null, ...state }, 5 * MINUTE, NOON);

test('the API is never asked for more than it remembers', async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 1e12, max: 4e12 }), fc.nat(400), (now, days) => {
      const since = planFetch({ start: now - days * DAY - 1, end: Infinity }, { held: [] }, 0, now);
      expect(since % DAY).toBe(0);
      expect(now - since).toBeLessThan(30 * DAY);
    }),
  );
});

test('a range older than that is not asked for at all', () => {
  expect(plan({}, { start: 0, end: REACH })).toBeNull();
});

test('a fresh answer stands', () => {
  expect(plan({ held: [fetched(NOON - MINUTE)], lastPointAt: NOON - 3 * DAY })).toBeNull();
});

test('a longer period fetches what the shorter one left out', () => {
  expect(plan({ held: [fetched(NOON - MINUTE, { start: TODAY })], lastPointAt: NOON - HOUR })).toBe(REACH);
});

test('a stale answer is continued from the last point, since a buoy can deliver late', () => {
  expect(plan({ held: [fetched(NOON - HOUR)], lastPointAt: NOON - HOUR })).toBe(TODAY);
  expect(plan({ held: [fetched(NOON - HOUR)], lastPointAt: NOON - 3 * DAY })).toBe(TODAY - 3 * DAY);
});

test('an empty range is asked for again after a week, or once there is a reading', () => {
  expect(plan({ held: [fetched(NOON - 6 * DAY, { isEmpty: true })] })).toBe(TODAY - 6 * DAY);
  expect(plan({ held: [fetched(NOON - 7 * DAY, { isEmpty: true })] })).toBe(REACH);
  expect(plan({ held: [fetched(NOON - HOUR, { isEmpty: true })], latestReadingAt: NOON })).toBe(REACH);
});

test('neither a clock set back nor a point from the future stops the updates', () => {
  expect(plan({ held: [fetched(NOON + 9 * DAY)], lastPointAt: NOON - HOUR })).toBe(REACH);
  const future = NOON + 999 * DAY;
  expect(plan({ held: [fetched(NOON - HOUR, { end: future })], lastPointAt: future })).toBe(TODAY);
});
