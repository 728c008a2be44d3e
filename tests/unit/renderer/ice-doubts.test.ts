import { expect, test } from 'vitest';
import { DAY, HOUR } from '#shared/time/time.ts';
import { doubtsAbout } from '#renderer/features/ice/doubts.ts';

const REPORT = {
  observedAt: Date.UTC(2026, 1, 1),
  zone: 'UTC',
  latitude: 42.988,
  longitude: -86.257,
  ice: { value: 6, unit: 'in' },
  isLandFast: false,
  snow: null,
};

test.each([
  [{}, []],
  [{ ice: { value: 120, unit: 'cm' } }, []],
  [{ ice: { value: 600, unit: 'm' } }, ['600 m of ice is unusually thick.']],
  [{ ice: { value: 12, unit: 'ft' } }, ['12 ft of ice is unusually thick.']],
  [{ ice: { value: 0.15, unit: 'cm' } }, ['0.15 cm of ice is unusually thin.']],
  [{ snow: { value: 30, unit: 'm' }, longitude: 86 }, ['30 m of snow', 'Longitudes there are negative.']],
])('%j raises %j', (changes, doubts) => {
  expect(doubtsAbout({ ...REPORT, ...changes }, [])).toEqual(
    doubts.map((text) => expect.stringContaining(text)),
  );
});

test.each([
  [{ observedAt: REPORT.observedAt + HOUR, latitude: 42.989 }, 'sent', 1],
  [{ ice: { value: 0.5, unit: 'ft' } }, 'waiting', 1],
  [{}, 'refused', 0],
  [{ observedAt: REPORT.observedAt + DAY }, 'sent', 0],
  [{ ice: { value: 7, unit: 'in' } }, 'sent', 0],
])('%j beside a report that is %s raises %i doubts of a repeat', (changes, state, count) => {
  expect(doubtsAbout({ ...REPORT, ...changes }, [{ id: 1, report: REPORT, state }])).toHaveLength(count);
});
