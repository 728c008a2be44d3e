// Turns daily means into one mean for each year's season.
import { mean } from 'simple-statistics';
import { leastDaysOf, type TrendYear } from '#shared/domain/analysis/trend.ts';
import { trimNoise } from '#shared/units/numbers.ts';
import { fullDayMeans, type Day } from '../daily-record.ts';

const CALENDAR = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
/** 29 February never counts, so that all seasons have the same days. */
const MONTH_DAYS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

/** Puts months in the order in which a season has them. One with December and January crosses New Year. */
export function seasonOf(chosen: readonly number[] | null): number[] {
  const months = CALENDAR.filter((month) => chosen?.includes(month) ?? true);
  if (!months.includes(12) || !months.includes(1) || months.length === 12) return months;
  const breaks = months.map((month, index) => month - (months[index - 1] ?? 0));
  const first = breaks.indexOf(Math.max(...breaks));
  return [...months.slice(first), ...months.slice(0, first)];
}

export function daysInSeason(months: readonly number[]): number {
  return months.reduce((sum, month) => sum + (MONTH_DAYS[month - 1] ?? 0), 0);
}

interface Season {
  /** The means of the days that count, by month and day, as in 704. */
  means: Map<number, number>;
  shortDays: number;
}

function groupBySeason(days: readonly Day[], months: readonly number[]): Map<number, Season> {
  const lastMonth = months.at(-1) ?? 12;
  const fullDays = fullDayMeans(days);
  const seasons = new Map<number, Season>();
  for (const { start } of days) {
    const date = new Date(start);
    const month = date.getUTCMonth() + 1;
    const calendarDay = 100 * month + date.getUTCDate();
    if (calendarDay === 229 || !months.includes(month)) continue;
    const year = date.getUTCFullYear() + Number(month > lastMonth);
    const season = seasons.get(year) ?? { means: new Map<number, number>(), shortDays: 0 };
    seasons.set(year, season);
    const dayMean = fullDays.get(start);
    if (dayMean === undefined) season.shortDays++;
    else season.means.set(calendarDay, dayMean);
  }
  return seasons;
}

/**
 * Every year from the first season with a value to the last. A season's mean goes by its days' departures
 * from their usual values, since a plain mean would be too warm if its cold weeks were missing.
 */
export function seasonMeans(days: readonly Day[], months: readonly number[]): TrendYear[] {
  const seasons = groupBySeason(days, months);
  if (seasons.size === 0) return [];
  const isUsed = ({ means }: Season): boolean => means.size >= leastDaysOf(daysInSeason(months));
  const usual = usualValues([...seasons.values()].filter(isUsed));
  const usualMean = usual.size > 0 ? mean([...usual.values()]) : 0;

  const first = Math.min(...seasons.keys());
  return Array.from({ length: Math.max(...seasons.keys()) - first + 1 }, (_, index) => {
    const season = seasons.get(first + index) ?? { means: new Map<number, number>(), shortDays: 0 };
    const departures = [...season.means]
      .map(([calendarDay, value]) => value - (usual.get(calendarDay) ?? NaN))
      .filter((departure) => !Number.isNaN(departure));
    return {
      year: first + index,
      mean: departures.length > 0 ? sumWithoutNoise(mean(departures), usualMean) : null,
      days: season.means.size,
      shortDays: season.shortDays,
      used: isUsed(season),
    };
  });
}

function usualValues(seasons: readonly Season[]): Map<number, number> {
  const values = new Map<number, number[]>();
  for (const { means } of seasons)
    means.forEach((value, calendarDay) => {
      if (!values.get(calendarDay)?.push(value)) values.set(calendarDay, [value]);
    });
  return new Map([...values].map(([calendarDay, all]) => [calendarDay, mean(all)]));
}

/** Equal seasons, such as winters with no ice, must come out exactly equal to be ranked as ties. */
function sumWithoutNoise(a: number, b: number): number {
  return trimNoise(a) === -trimNoise(b) ? 0 : trimNoise(a + b);
}
