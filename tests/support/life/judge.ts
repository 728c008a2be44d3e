// Holds what Seiche did in a life to what the model predicts.
import { DAY, formatUtc, HOUR } from '#shared/time/time.ts';
import { dailyMeans, dueTimes, learn, newModel, rowsOf, timesIn } from './model.ts';
import { firstName, SENSORS } from './steps.ts';

/** Rows this close to something due may come along, since a request costs more than a few rows. */
const NEAR = 4 * DAY;

/** The first thing that the rules cannot explain, or null. */
export function firstFault(episodes, model = newModel(), from = 0) {
  for (let index = from; index < episodes.length; index++) {
    const episode = episodes[index];
    if (episode.isKilled) return faultAfterKill(episodes, model, index);
    const fault = faultIn(episode, model);
    if (fault)
      return {
        index,
        message: `${fault}\n${episodes
          .slice(0, index + 1)
          .map(describe)
          .join('\n')}`,
      };
  }
  return null;
}

/** A kill may lose the last answers, so any number of the first may have been kept. */
function faultAfterKill(episodes, model, index) {
  const { requests, source, now } = episodes[index];
  let furthest = null;
  for (let kept = requests.length; kept >= 0; kept--) {
    const survivor = structuredClone(model);
    for (const request of requests.slice(0, kept)) learn(survivor, request, source, now);
    const fault = firstFault(episodes, survivor, index + 1);
    if (!fault) return null;
    if (fault.index > (furthest?.index ?? -1)) furthest = fault;
  }
  return furthest;
}

function faultIn(episode, model) {
  const { requests, source, now } = episode;
  const owed = [];
  for (const request of requests) {
    if (request.kind === 'archive') {
      const { sensors, range } = episode;
      owed.push(...sensors.flatMap((name) => dueTimes(model, name, 'archive', range, now)));
      const excess = excessOf(request, episode, owed);
      if (excess) return `The archive was asked for ${formatUtc(excess)}, which is far from anything due.`;
    }
    learn(model, request, source, now);
  }
  return episode.kind === 'sync'
    ? null
    : (stalenessOf(episode, model) ?? (episode.file && faultInFile(episode, model)));
}

/** The first row that came for no reason. Asking again where the archive is silent costs no rows, and is allowed. */
function excessOf(request, { source, range, now }, owed) {
  const within = (some) =>
    source.archiveTimes({ start: some.start, end: Math.min(some.end, source.record.last + 1) });
  const hasRow = new Set(within(range));
  const silent = timesIn(range, now).filter((time) => !hasRow.has(time));
  // The archive trails the API, so the last days may always be asked for.
  const days = [...new Set([...owed, ...silent, now].map((time) => time - (time % DAY)))];
  return within(request.range).find(
    (time) => !days.some((day) => time >= day - NEAR && time < day + DAY + NEAR),
  );
}

function stalenessOf({ sensors, range, source, now }, model) {
  if (range.start > now) return null;
  if (source.record && !(Math.abs(now - model.info?.readAt) <= HOUR))
    return 'The info page is over an hour old.';
  for (const name of sensors) {
    for (const service of ['archive', 'api']) {
      const due = dueTimes(model, name, service, range, now);
      if (due.length > 0)
        return `The ${service} was not asked for ${name}, ${formatUtc(due[0])} to ${formatUtc(due.at(-1))}.`;
    }
  }
  return null;
}

function faultInFile({ file, sensors, range, mean, now }, model) {
  const bySensor = Map.groupBy(file.rows, (row) => firstName(row.parameter));
  const names = [...new Set(file.rows.map((row) => row.parameter))];
  if (names.length > bySensor.size || names.some((name) => !sensors.includes(firstName(name))))
    return `The file has ${names.join(', ')}.`;

  const everyRow = sensors.flatMap((name) => rowsOf(model, name, range, now));
  let oldest = Infinity;
  for (const name of SENSORS.filter((each) => sensors.includes(each))) {
    const rows = rowsOf(model, name, range, now);
    for (const { fetchedAt } of rows) oldest = Math.min(oldest, fetchedAt);
    const [expected, written] = [mean ? dailyMeans(rows) : rows, (bySensor.get(name) ?? []).map(readRow)];
    const isAlike = mean ? isSameMean : isSameRow;
    for (let i = 0; i < Math.max(expected.length, written.length); i++) {
      if (expected[i] && written[i] && isAlike(expected[i], written[i], everyRow)) continue;
      return `Row ${i} of ${name} should be\n  ${show(expected[i])}, but is\n  ${show(written[i])}\n  ${JSON.stringify(file.said)}`;
    }
  }
  if (file.rows.length > 0 && file.retrieved !== formatUtc(oldest))
    return `The file's retrieval time should be ${formatUtc(oldest)}, but is ${file.retrieved}.`;
  return null;
}

function readRow({ time_utc, unit, value, qartod, depth_m, latitude, longitude, count }) {
  const number = (text) => (text ? Number(text) : null);
  const numbers = { value, flag: qartod, depth: depth_m, latitude, longitude, count };
  const entries = Object.entries(numbers).map(([key, text]) => [key, number(text)]);
  return { time: Date.parse(time_utc), unit, ...Object.fromEntries(entries) };
}

const isClose = (a, b) => Math.abs(a - b) < 1e-4;

/** A row has one position, which any of the platform's sensors may have given it. */
function isSameRow(expected, written, everyRow) {
  const isAt = (row) => ['time', 'latitude', 'longitude'].every((key) => row[key] === written[key]);
  return (
    ['time', 'unit', 'flag', 'depth'].every((key) => expected[key] === written[key]) &&
    isClose(expected.value, written.value) &&
    (isAt(expected) || everyRow.some(isAt))
  );
}

/** A mean's position is the platform's, so on a day when the mooring was moved it lies between its places. */
function isSameMean({ time, choices }, written, everyRow) {
  const day = everyRow.filter((row) => row.time >= time && row.time < time + DAY);
  const isAmong = (key) =>
    day.some((row) => row[key] <= written[key] + 1e-6) && day.some((row) => row[key] >= written[key] - 1e-6);
  const isChoice = ({ value, rows }) =>
    rows.length === written.count &&
    rows[0].unit === written.unit &&
    rows[0].depth === written.depth &&
    isClose(value, written.value);
  return time === written.time && ['latitude', 'longitude'].every(isAmong) && choices.some(isChoice);
}

function show(row) {
  return row
    ? JSON.stringify({ ...row, time: formatUtc(row.time) }, (key, value) =>
        key === 'rows' ? value.length : value,
      )
    : 'absent';
}

function describe({ now, kind, mean, range, requests, isKilled }) {
  const span = ({ start, end }) => `${formatUtc(start)}..${end === Infinity ? '' : formatUtc(end)}`;
  const asked = requests.map((request) =>
    request.range ? `${request.kind} ${span(request.range)}` : request.kind,
  );
  const words = [formatUtc(now), kind, mean, range && span(range), isKilled && 'killed'];
  return `${words.filter(Boolean).join(' ')}: ${asked.join(', ')}`;
}
