// NDBC's tables, each in the layout of its kind and its year.
import { HOUR, type TimeRange } from '#shared/time/time.ts';
import {
  airPressure,
  airTemperature,
  waterTemperature,
  waveHeight,
  windDirection,
  windSpeed,
} from '../conditions.ts';
import { stayAshore } from '../winter.ts';
import type { DemoStation } from './stations.ts';

interface Column {
  unit: string;
  /** An archive's mark for no value, which also shows how many decimals the column has. */
  missing: string;
  measure?: (station: DemoStation, time: number) => number | null;
}

const afloat =
  (measure: (station: DemoStation, time: number) => number): Column['measure'] =>
  (station, time) =>
    station.isBuoy ? measure(station, time) : null;
const wavePeriod = (station: DemoStation, time: number): number =>
  2 + 3 * Math.sqrt(waveHeight(station, time));

const COLUMNS = {
  WDIR: { unit: 'degT', missing: '999', measure: windDirection },
  WSPD: { unit: 'm/s', missing: '99.0', measure: windSpeed },
  GST: { unit: 'm/s', missing: '99.0', measure: (station, time) => 1.25 * windSpeed(station, time) + 0.3 },
  WVHT: { unit: 'm', missing: '99.00', measure: afloat(waveHeight) },
  DPD: { unit: 'sec', missing: '99.00', measure: afloat(wavePeriod) },
  APD: { unit: 'sec', missing: '99.00', measure: afloat((station, time) => 0.8 * wavePeriod(station, time)) },
  MWD: {
    unit: 'degT',
    missing: '999',
    measure: afloat((station, time) => windDirection(station, time - HOUR)),
  },
  PRES: { unit: 'hPa', missing: '9999.0', measure: (station, time) => airPressure(station, time) / 100 },
  ATMP: { unit: 'degC', missing: '999.0', measure: airTemperature },
  WTMP: {
    unit: 'degC',
    missing: '999.0',
    measure: afloat((station, time) => waterTemperature(station, time, 0)),
  },
  DEWP: { unit: 'degC', missing: '999.0' },
  VIS: { unit: 'nmi', missing: '99.0' },
  PTDY: { unit: 'hPa', missing: '99.0' },
  TIDE: { unit: 'ft', missing: '99.00' },
} satisfies Record<string, Column>;
type Heading = keyof typeof COLUMNS;

const REAL_TIME = Object.keys(COLUMNS) as Heading[];
const ARCHIVED: Heading[] = REAL_TIME.filter((heading) => heading !== 'PTDY');
const LATEST = ARCHIVED.toSpliced(ARCHIVED.indexOf('PRES') + 1, 0, 'PTDY');

function cellsOf(station: DemoStation, time: number, headings: readonly Heading[], mark?: string): string[] {
  return headings.map((heading) => {
    const { missing, measure }: Column = COLUMNS[heading];
    const cell = measure?.(station, time)?.toFixed(missing.split('.')[1]?.length ?? 0) ?? mark ?? missing;
    return cell.padStart(missing.length);
  });
}

/** Year, month, day, hour and minute. */
function stampOf(time: number): string[] {
  return new Date(time).toISOString().split(/\D/, 5);
}

function unitsOf(headings: readonly Heading[]): string[] {
  return headings.map((heading) => COLUMNS[heading].unit);
}

function textOf(lines: readonly string[][]): string {
  return lines.map((cells) => `${cells.join(' ')}\n`).join('');
}

/** The whole hours of a range at which a station reported, oldest first. */
export function reportTimes({ isBuoy, seed, firstYear }: DemoStation, { start, end }: TimeRange): number[] {
  const times: number[] = [];
  for (let time = Math.ceil(Math.max(start, Date.UTC(firstYear, 0)) / HOUR) * HOUR; time < end; time += HOUR)
    if (!isBuoy || stayAshore(seed, time) === null) times.push(time);
  return times;
}

/** Years got four digits in 1999, the tide came in 2000, minutes in 2005, and units and new names in 2007. */
export function archiveTable(station: DemoStation, year: number, times: readonly number[]): string {
  const headings = year < 2000 ? ARCHIVED.slice(0, -1) : ARCHIVED;
  const parts = year < 2005 ? 4 : 5;
  const dates = [year < 1999 ? 'YY' : 'YYYY', 'MM', 'DD', 'hh', 'mm'].slice(0, parts);
  const head =
    year < 2007
      ? [[...dates, headings.join(' ').replace('WDIR', 'WD').replace('PRES', 'BAR')]]
      : modernHead(headings);
  const rows = times.map((time) => [
    stampOf(time)
      .slice(0, parts)
      .join(' ')
      .slice(year < 1999 ? 2 : 0),
    ...cellsOf(station, time, headings),
  ]);
  return textOf([...head, ...rows]);
}

function modernHead(headings: readonly Heading[]): string[][] {
  return [
    ['#YY  MM DD hh mm', ...headings],
    ['#yr  mo dy hr mn', ...unitsOf(headings)],
  ];
}

export function realTimeTable(station: DemoStation, times: readonly number[]): string {
  const rows = times
    .toReversed()
    .map((time) => [...stampOf(time), ...cellsOf(station, time, REAL_TIME, 'MM')]);
  return textOf([...modernHead(REAL_TIME), ...rows]);
}

export function latestTable(stations: readonly DemoStation[], now: number): string {
  const rows = stations.flatMap((station) =>
    reportTimes(station, { start: now - HOUR + 1, end: now + 1 }).map((time) => [
      station.id.toUpperCase(),
      station.latitude.toFixed(3),
      station.longitude.toFixed(3),
      ...stampOf(time),
      ...cellsOf(station, time, LATEST, 'MM'),
    ]),
  );
  return textOf([
    ['#STN LAT LON YYYY MM DD hh mm', ...LATEST],
    ['#text deg deg yr mo day hr mn', ...unitsOf(LATEST)],
    ...rows,
  ]);
}
