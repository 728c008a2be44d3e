// Records for the check's rules to judge, and faults to plant in them.
import { gunzipSync } from 'node:zlib';
import { HOUR, indexOfTime } from '#shared/time/time.ts';
import { sensorJudge, witnessesAmong } from '#core/model/check/judge-sensors.ts';
import { readRecordedBytes } from './replay.ts';

export function sensor(standardName, unitId, times, values, more = {}) {
  const unit = { id: unitId, symbol: unitId };
  const { depths = null, ...facts } = more;
  return {
    name: standardName,
    standardName,
    units: { canonical: unit, metric: unit, imperial: unit },
    depth: null,
    channel: null,
    hidden: false,
    isDaily: false,
    profiling: depths !== null,
    ...facts,
    track: { times: Float64Array.from(times), values: Float64Array.from(values), depths },
  };
}

/** What the check finds in one of a platform's sensors. */
export function judged(own, others = []) {
  const reader = { read: async ({ track }) => track, pace: async () => undefined };
  return sensorJudge(witnessesAmong([own, ...others]), reader)(own, own.track, own.track);
}

const NDBC = {
  water: ['WTMP', 999, 'sea_water_temperature', 'celsius'],
  air: ['ATMP', 999, 'air_temperature', 'celsius'],
  waves: ['WVHT', 99, 'sea_surface_wave_significant_height', 'meters'],
  wind: ['WSPD', 99, 'wind_speed', 'meters_per_second'],
  gust: ['GST', 99, 'wind_speed_of_gust', 'meters_per_second'],
  direction: ['WD|WDIR', 999, 'wind_from_direction', 'degree'],
  period: ['DPD', 99, 'sea_surface_wave_period_at_variance_spectral_density_maximum', 'seconds'],
  pressure: ['BAR|PRES', 9999, 'air_pressure_at_mean_sea_level', 'hectopascal'],
};

/** NOAA's record of buoy 45004 in these years, by sensor. */
export function eastSuperior(years) {
  const files = years.map((year) => {
    const text = gunzipSync(readRecordedBytes(`ndbc-45004/45004h${year}.txt.gz`)).toString();
    const [head, ...lines] = text.trim().split('\n');
    const heads = head.replace('#', '').split(/\s+/);
    const rows = lines.filter((line) => line[0] !== '#').map((line) => line.split(/\s+/).map(Number));
    const timeOf = (row) => Date.UTC(row[0], row[1] - 1, row[2], row[3], heads[4] === 'mm' ? row[4] : 0);
    return { heads, rows: rows.map((row) => ({ row, time: timeOf(row) })) };
  });
  const read = ([names, missing, standardName, unitId]) => {
    const [times, values] = [[], []];
    for (const { heads, rows } of files) {
      const place = heads.findIndex((head) => names.split('|').includes(head));
      for (const { row, time } of rows)
        if (row[place] !== missing && !(time <= times.at(-1))) {
          times.push(time);
          values.push(row[place]);
        }
    }
    return sensor(standardName, unitId, times, values);
  };
  return Object.fromEntries(Object.entries(NDBC).map(([name, column]) => [name, read(column)]));
}

/** A copy of a sensor whose values in a range are changed. */
export function planted(own, { start, end }, change) {
  const { times, values } = own.track;
  const changed = values.slice();
  const first = indexOfTime(times, start);
  for (let i = first; times[i] < end; i++) changed[i] = change(values[i], times[i], values[first]);
  return { ...own, track: { ...own.track, values: changed } };
}

export function valueAt({ track: { times, values } }, time) {
  return values[Math.min(indexOfTime(times, time), times.length - 1)];
}

/** A buoy on a dock: the air has a day and night of `swing` degrees more, and the hull lags it by an hour or two. */
export function putAshore({ water, air, waves }, range, { swing, random }) {
  const onLand = planted(air, range, (value, time) => value + swing * Math.sin((time / HOUR / 12) * Math.PI));
  const inHull = (time) => (valueAt(onLand, time) + valueAt(onLand, Math.max(time - HOUR, range.start))) / 2;
  const tenths = (value) => Math.round(value * 10) / 10;
  return {
    air: onLand,
    water: planted(water, range, (_, time) => tenths(inHull(time) + 0.3 + 0.6 * random())),
    waves: planted(waves, range, () => Math.round(random() * 6) / 100),
  };
}

/** The share of a sensor's values in these ranges that lie in a finding. */
export function shareFound({ track: { times } }, findings, ranges) {
  const count = (start, end) => Math.max(0, indexOfTime(times, end) - indexOfTime(times, start));
  let [found, all] = [0, 0];
  for (const { start, end } of ranges) {
    all += count(start, end);
    for (const each of findings) found += count(Math.max(start, each.start), Math.min(end, each.end));
  }
  return found / all;
}
