import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY } from '#shared/time/time.ts';
import { platformsToAsk, seasonTimes } from '#renderer/features/kiosk/staff/season-plan.ts';

test('on any date, each month can be previewed once, as it last was', async () => {
  await fc.assert(
    fc.property(fc.integer({ min: Date.UTC(2020, 0), max: Date.UTC(2040, 0) }), (now) => {
      const times = seasonTimes(now);
      expect(new Set(times.map((time) => new Date(time).getUTCMonth())).size).toBe(12);
      expect(times.every((time) => time < now - DAY && time > now - 370 * DAY)).toBe(true);
    }),
  );
});

test('a preview asks about buoys that are ashore today, and about stations to stand in for them', () => {
  const platform = (id, type, status, lake = 'erie') => ({
    platformKey: `obs_${id}`,
    type,
    status,
    lake,
    cutoff: 0,
    measures: ['wind'],
    latitude: 42,
    longitude: -81 - id / 10,
  });
  const fleet = [
    platform(1, 'buoy', 'recovered'),
    platform(2, 'buoy', 'decommissioned'),
    platform(3, 'tower', 'activated'),
    platform(4, 'buoy', 'unavailable'),
    platform(5, 'tower', 'activated', 'huron'),
  ];
  const asked = (choice) =>
    platformsToAsk(fleet, { platformKeys: [], lake: null, home: null, ...choice }).map(
      ({ platformKey }) => platformKey,
    );
  expect(asked({ lake: 'erie' })).toEqual(['obs_3', 'obs_1', 'obs_4']);
  expect(asked({ platformKeys: ['obs_4'] })).toEqual(['obs_4', 'obs_3']);
  expect(asked({ platformKeys: ['obs_5', 'obs_1'] })).toEqual(['obs_5', 'obs_1']);
});
