// The rules of storage as plainly as they can be put: for each sensor, a map of time to value. It shares no code with the core.
import { DAY, HOUR } from '#shared/time/time.ts';
import { INTERVAL, SENSORS } from './steps.ts';

const FAILED = 4;
/** Best first. A value with no flag has not been evaluated. */
const standing = (flag) => [1, 2, 3, FAILED].indexOf(flag ?? 2);
const isImpossible = (name, value) => name !== 'wind_speed' && (value < 200 || value > 400);
const shownFlag = (name, { value, flag }) => (isImpossible(name, value) ? FAILED : flag);
const isRealFix = ({ latitude }) => latitude !== null && latitude !== 0 && Math.abs(latitude) <= 90;
const mean = (numbers) => numbers.reduce((sum, each) => sum + each) / numbers.length;

/** Every time in a range, up to now, at which there could be a report. */
export function timesIn({ start, end }, now) {
  const times = [];
  for (let time = Math.ceil(start / INTERVAL) * INTERVAL; time < end && time <= now; time += INTERVAL)
    times.push(time);
  return times;
}

export function newModel() {
  const sensor = () => ({
    values: new Map(),
    /** By time: when each service was last asked for it. */
    asked: { archive: new Map(), api: new Map() },
    listedDepth: null,
    failedLatest: null,
  });
  return {
    sensors: Object.fromEntries(SENSORS.map((name) => [name, sensor()])),
    position: null,
    info: null,
    syncedAt: 0,
  };
}

/** Takes in the answer to one request. */
export function learn(model, request, source, now) {
  if (request.kind === 'info') model.info = { record: source.record, readAt: now };
  if (request.kind === 'latest') model.syncedAt = now;
  if (request.kind === 'position') model.position = source.position;
  for (const name of request.sensors ?? SENSORS) {
    const sensor = model.sensors[name];
    if (request.kind === 'depths') sensor.listedDepth = source.listedDepth(name);
    if (request.kind === 'latest') sensor.failedLatest = source.failedLatest(name);
    if (request.kind === 'archive')
      hold(model, sensor, fromArchive(sensor, name, request.range, source, now), now);
    if (request.kind === 'api') hold(model, sensor, fromApi(sensor, name, request.range, source, now), now);
  }
}

/** The archive's answer replaces what is held, except across a silence of over six hours (rule 3). */
function fromArchive(sensor, name, range, source, now) {
  const { first, last } = source.record;
  const around = { start: range.start - 30 * DAY, end: Math.min(range.end + 30 * DAY, last + 1) };
  const rowTimes = source.archiveTimes(around);
  const hasRow = new Set(rowTimes);
  const arrivals = new Map();
  for (const time of timesIn(range, now)) {
    let isSilent = false;
    if (hasRow.has(time)) {
      const rank = (row) => standing(shownFlag(name, row));
      const best = source.archiveRows(name, time).reduce((a, b) => (rank(a) < rank(b) ? a : b));
      arrivals.set(time, { ...best, from: 'archive' });
    } else {
      // A reply shows only as much of a silence as lies in its own range.
      const from = Math.max(range.start, rowTimes.findLast((each) => each < time) + 1);
      const to = Math.min(
        range.end,
        rowTimes.find((each) => each > time),
      );
      const isEmptyReply = from === range.start && to === range.end;
      isSilent = isEmptyReply || !(to - from <= 6 * HOUR) || (to === range.end && to > now - 3 * DAY);
      if (!isSilent) sensor.values.delete(time);
    }
    sensor.asked.archive.set(time, { at: now, isSilent, wasOutside: time < first || time > last });
  }
  return arrivals;
}

/** The API has only the times for which the archive has not spoken. It flags nothing but its latest reading. */
function fromApi(sensor, name, range, source, now) {
  const arrivals = new Map();
  for (const time of timesIn(range, now)) {
    sensor.asked.api.set(time, { at: now });
    const row = source.apiRow(name, time);
    if (!row || !isLeftToApi(sensor, time)) continue;
    const isFailed = sensor.failedLatest?.time === time && sensor.failedLatest.value === row.value;
    arrivals.set(time, { ...row, flag: isFailed ? FAILED : null, depth: null, from: 'api' });
  }
  return arrivals;
}

function isLeftToApi(sensor, time) {
  return sensor.values.get(time)?.from !== 'archive' && (sensor.asked.archive.get(time)?.isSilent ?? true);
}

/** Rule 1: a value keeps the place that it first had, and whatever a later answer leaves unsaid. */
function hold(model, sensor, arrivals, now) {
  const held = [...sensor.values].sort(([a], [b]) => a - b);
  for (const [time, row] of arrivals) {
    const old = sensor.values.get(time);
    sensor.values.set(time, {
      ...row,
      flag: row.flag ?? (old?.value === row.value ? old.flag : null),
      depth: row.depth ?? old?.depth ?? null,
      fix: isRealFix(row.fix) ? row.fix : (old?.fix ?? null),
      nominal: old?.nominal ?? placeBetween(held, time) ?? { depth: sensor.listedDepth, ...model.position },
      fetchedAt: now,
    });
  }
}

/** What fills a hole was where the values before it were, if those after it hung at the same depth. */
function placeBetween(held, time) {
  const next = held.findIndex(([each]) => each > time);
  const [before, after] = [held[next - 1], held[next]].map((entry) => entry?.[1].nominal);
  return before && before.depth === after?.depth ? before : null;
}

/** Rule 2. An answer that seems to come from the future has no known age. */
function isStale(asked, time, now) {
  if (!asked || asked.at > now) return true;
  return now - asked.at >= (asked.at - time < 60 * DAY ? 7 : 90) * DAY;
}

/** The times of a range for which a service must now be asked. */
export function dueTimes(model, name, service, range, now) {
  const sensor = model.sensors[name];
  const record = model.info?.record;
  return timesIn(range, now).filter((time) => {
    const asked = sensor.asked[service].get(time);
    if (service === 'api')
      return time >= now - 29 * DAY && isLeftToApi(sensor, time) && isStale(asked, time, now);
    const isInRecord = record && time >= record.first && time <= record.last;
    return isInRecord && (isStale(asked, time, now) || asked.wasOutside);
  });
}

/** A file's rows for one sensor, in metric units. Rule 4 fails the impossible and hides what is an hour or more ahead. */
export function rowsOf(model, name, range, now) {
  return timesIn(range, Math.max(now, model.syncedAt) + HOUR - 1).flatMap((time) => {
    const held = model.sensors[name].values.get(time);
    if (!held) return [];
    const { latitude, longitude } = held.fix ?? held.nominal;
    const [value, unit] = name === 'wind_speed' ? [held.value, 'm/s'] : [held.value - 273.15, '°C'];
    const depth = held.depth ?? held.nominal.depth;
    return {
      time,
      value,
      unit,
      flag: shownFlag(name, held),
      depth,
      latitude,
      longitude,
      fetchedAt: held.fetchedAt,
    };
  });
}

const byInterval = (rows, length) => Map.groupBy(rows, ({ time }) => time - (time % length));

/** Rule 6: a day's mean is that of its hourly means, of the values that did not fail. */
export function dailyMeans(rows) {
  const usable = rows.filter(({ flag }) => flag !== FAILED);
  return [...byInterval(usable, DAY)].map(([time, day]) => ({
    time,
    choices: atMainDepths(day).map((kept) => ({
      value: mean([...byInterval(kept, HOUR).values()].map((hour) => mean(hour.map(({ value }) => value)))),
      rows: kept,
    })),
  }));
}

/** A day's rows at the depth that fills most of it, or at each of several that tie. */
function atMainDepths(day) {
  const hours = [...byInterval(day, HOUR).values()];
  const stays = [...Map.groupBy(day, ({ depth }) => depth)].map(([depth, rows]) => ({
    rows,
    share: mean(hours.map((hour) => mean(hour.map((row) => Number(row.depth === depth))))),
  }));
  const longest = Math.max(...stays.map(({ share }) => share));
  return stays.filter(({ share }) => share > longest - 1e-9).map(({ rows }) => rows);
}
