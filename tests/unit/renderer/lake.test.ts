import { expect, test } from 'vitest';
import { DAY, formatUtcDay } from '#shared/time/time.ts';
import { yearsOf } from '#core/features/analysis/years.ts';
import { headlineDay, verdictOn } from '#renderer/features/lake/verdict.ts';

const WORDS = { more: 'More ice', less: 'Less ice', most: 'The most ice', least: 'The least ice' };
const dayAt = (start, mean) => ({
  start,
  mean,
  hours: 1,
  isOneVisit: true,
  leftOut: { failed: 0, otherDepth: 0 },
});

test.each([
  [[10, 20, 30, 40, 50, 60], 35, 'Near the usual for this date, which is 35.'],
  [[10, 20, 30, 40, 50, 60], 55, 'More ice than in 5 of 6 earlier winters on this date. The usual is 35.'],
  [[10, 20, 30, 40, 50, 60], 5, 'The least ice for this date in 7 winters of records. The usual is 35.'],
  [[0, 0, 0, 0, 0, 9], 0, 'Near the usual for this date, which is 0.'],
  [[0, 0, 9, 9, 9, 9], 0, 'Less ice than in 4 of 6 earlier winters on this date. The usual is 9.'],
  [[10, 20], 90, 'Too few earlier winters have this date to say what is usual.'],
])('after %j, %d is told in plain words', (earlier, own, sentence) => {
  const days = [...earlier, own].map((mean, index) => dayAt(Date.UTC(2000 + index, 11, 20), mean));
  const years = yearsOf(days, undefined, true);
  expect(verdictOn(years, headlineDay(years, Date.UTC(2027, 0, 2)), WORDS, String)).toBe(sentence);
});

test("an earlier winter is told of on today's date", () => {
  const days = Array.from({ length: 500 }, (_, index) => dayAt(Date.UTC(2013, 10, 1) + index * DAY, 1));
  const years = yearsOf(days, 2014, true);
  const dateOn = (now) => formatUtcDay(years.start + headlineDay(years, now) * DAY);
  expect([Date.UTC(2027, 0, 2, 9), Date.UTC(2026, 11, 5)].map(dateOn)).toEqual(['2014-01-02', '2013-12-05']);
});
