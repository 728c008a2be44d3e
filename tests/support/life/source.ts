// What the demo knows at one moment, in kelvin and by first names, whatever it puts on the wire.
import { DAY } from '#shared/time/time.ts';
import { archivedTimes, coverageOf } from '#main/demo/archive/coverage.ts';
import { rowsAt } from '#main/demo/archive/routes.ts';
import { archiveShape } from '#main/demo/archive/shapes.ts';
import { depthAt, flagOf, readingOf } from '#main/demo/readings.ts';
import { fixAt, listedPosition, reportTimes } from '#main/demo/reports.ts';
import { windowOf } from '../downloads.ts';
import { firstName } from './steps.ts';

export function sourceAt(platform, now) {
  const shape = archiveShape(platform);
  const sensorOf = (name) => platform.sensors.find((sensor) => firstName(sensor.name) === name);
  const reading = (name, sample) => ({
    value: readingOf(platform, sensorOf(name), sample),
    fix: fixAt(platform, sample.time),
  });
  return {
    /** The times of the archive's first and last rows, if there is an archive. */
    record: shape && coverageOf(platform, now),
    position: listedPosition(platform, now),
    listedDepth: (name) => sensorOf(name).listedDepth,
    /** Oldest first. */
    archiveTimes: (range) => [...archivedTimes(platform, range, now)].reverse(),
    archiveRows: (name, time) =>
      rowsAt(platform, time).map((sample) => ({
        ...reading(name, sample),
        flag: flagOf(platform, sensorOf(name), sample),
        depth:
          shape.stringDepths === 'per-row' && sensorOf(name).isThermistor
            ? depthAt(sensorOf(name), time)
            : null,
      })),
    apiRow: (name, time) =>
      reportTimes(platform, { start: time, end: time + 1 }, now).next().done ? null : reading(name, { time }),
    /** The newest report, if the API says that it failed. */
    failedLatest: (name) => {
      const [time] = reportTimes(platform, { start: now - DAY, end: Infinity }, now);
      const sensor = sensorOf(name);
      return flagOf(platform, sensor, { time }) === 4 && !sensor.isDatedAhead
        ? { time, ...reading(name, { time }) }
        : null;
    },
  };
}

/** What a request asked for, or null if the answer has no bearing on values. */
export function readRequest(url, { sensors }) {
  const named = (isAsked) => sensors.filter(isAsked).map(({ name }) => firstName(name));
  const range = windowOf(url);
  if (range) {
    const columns = decodeURIComponent(url.search).split(/[?,&]/);
    return { kind: 'archive', range, sensors: named(({ name }) => columns.includes(name)) };
  }
  if (url.pathname.endsWith('/v1/obs')) {
    const ids = url.searchParams.get('parameterId').split(',').map(Number);
    const [start, end] = ['startDate', 'endDate'].map(
      (key) => Date.parse(url.searchParams.get(key)) || Infinity,
    );
    return {
      kind: 'api',
      range: { start, end },
      sensors: named(({ parameterId }) => ids.includes(parameterId)),
    };
  }
  const kind = {
    'index.json': 'info',
    parameters: 'depths',
    'obs-datasets.geojson': 'position',
    'obs-latest': 'latest',
  }[url.pathname.split('/').at(-1)];
  return kind ? { kind } : null;
}
