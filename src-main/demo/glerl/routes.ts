// GLERL's two servers, with the quirks of their files.
import { DAY, startOfUtcDay } from '#shared/time/time.ts';
import { dateInWinter, winterOf } from '#shared/time/winters.ts';
import type { DemoRequest, Reply } from '../reply.ts';
import { iceCover, surfaceTemperature, type FrozenLake } from './winter.ts';

const GREAT_LAKES = ['superior', 'michigan', 'huron', 'erie', 'ontario'] as const;
/** Each lake's share of the whole area, in the order of a season's columns. */
const AREAS = {
  superior: 0.335,
  michigan: 0.236,
  huron: 0.243,
  erie: 0.105,
  ontario: 0.077,
  'st-clair': 0.004,
};
const RULE = '-'.repeat(66);
/** The history stops this many winters short of the present. */
const HISTORY_LAG = 3;

const NOT_FOUND: Reply = { status: 404, type: 'text/html', body: '<h1>Not Found</h1>' };

function count(first: number, last: number, step = 1): number[] {
  return Array.from({ length: Math.floor((last - first) / step) + 1 }, (_, index) => first + index * step);
}

function plain(lines: readonly string[] | null): Reply {
  return lines ? { status: 200, type: 'text/plain', body: `${lines.join('\n')}\n` } : NOT_FOUND;
}

export function answerGlerl({ url: { pathname }, now }: DemoRequest): Reply {
  const yesterday = startOfUtcDay(now) - DAY;
  const winter = /\/statistic\/ice\/dat\/g\d{4}_(\d{4})_ice\.dat$/.exec(pathname)?.[1];
  if (winter) return plain(season(Number(winter), yesterday));
  const lake = GREAT_LAKES.find((name) =>
    pathname.endsWith(`/statistic/csv/all_year_glsea_avg_${name.charAt(0)}_C.csv`),
  );
  return plain(lake ? temperatures(lake, yesterday) : null);
}

export function answerGlerlHistory({ url: { pathname }, now }: DemoRequest): Reply {
  const lake = GREAT_LAKES.find((name) => pathname.endsWith(`/data/ice/glicd/daily/${name.slice(0, 3)}.txt`));
  return plain(lake ? history(lake, winterOf(now) - HISTORY_LAG) : null);
}

/** The days on which a winter's ice is charted. */
function chartedDays(winter: number): [first: number, last: number] {
  return [Date.UTC(winter - 1, 10, 20 + (winter % 9)), Date.UTC(winter, 4, 8 + (winter % 13))];
}

/** There is no file until the winter's first chart. */
function season(winter: number, yesterday: number): string[] | null {
  const [first, last] = chartedDays(winter);
  if (winter < 2009 || yesterday < first) return null;
  const rows = count(first, Math.min(last, yesterday), DAY).map((day) => {
    const year = new Date(day).getUTCFullYear();
    const covers = Object.keys(AREAS).map((lake) => iceCover(lake as FrozenLake, day));
    const total = Object.values(AREAS).reduce((sum, area, index) => sum + area * (covers[index] ?? 0), 0);
    const cells = [...covers, total].map((cover) => cover.toFixed(2).padStart(8));
    return `${year}${String((day - Date.UTC(year, 0, 0)) / DAY).padStart(4)}${cells.join('')}`;
  });
  const headings = 'Year Day    Sup.   Mich.   Huron    Erie    Ont.  St.Clr  GL Total';
  return ['Simulated ice cover of the Great Lakes', '', RULE, 'Percent', ' ', headings, RULE, '', ...rows];
}

function history(lake: FrozenLake, lastWinter: number): string[] {
  const winters = count(1973, lastWinter);
  // The rows are the dates of a winter that has a 29 February.
  const rows = count(Date.UTC(2019, 10, 10), Date.UTC(2020, 5, 4), DAY).map((time) => {
    const date = new Date(time);
    const cells = winters.map((winter) => {
      const day = dateInWinter(winter, date.getUTCMonth(), date.getUTCDate());
      const [first, last] = chartedDays(winter);
      return (day >= first && day <= last ? iceCover(lake, day).toFixed(1) : 'NA').padStart(6);
    });
    const [, dayOfMonth, month] = date.toUTCString().split(' ');
    return `${month}-${dayOfMonth}${cells.join('')}`;
  });
  return [`\t ${winters.join('  ')}`, ...rows];
}

function temperatures(lake: FrozenLake, yesterday: number): string[] {
  const years = count(1995, new Date(yesterday).getUTCFullYear());
  const rows = count(1, 366).map((dayOfYear) => {
    const cells = years.map((year) => {
      const day = Date.UTC(year, 0, dayOfYear);
      return day <= yesterday && day < Date.UTC(year + 1, 0) ? surfaceTemperature(lake, day).toFixed(2) : '';
    });
    return [dayOfYear, ...cells].join();
  });
  return [['', ...years].join(), ...rows];
}
