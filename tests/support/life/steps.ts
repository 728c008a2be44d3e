// Seeded lives: what the source and the user do, one step after another.
import * as fc from 'fast-check';
import { DAY, HOUR, MINUTE, startOfUtcDay } from '#shared/time/time.ts';
import { FLEET } from '#main/demo/fleet.ts';
import type { Change } from '#main/demo/life/changes.ts';
import { launch } from '#main/demo/platform.ts';
import { NOON } from '../core.ts';

/** Hours have one report or two, so a mean of rows is not a mean over time. */
export const INTERVAL = 40 * MINUTE;
const [SURFACE, STRING, WIND] = ['sea_surface_temperature', 'sea_water_temperature_1', 'wind_speed'];
export const SENSORS = [SURFACE, STRING, WIND];
/** The older schema with measured depths, the newer without, and no archive. */
const DATASETS = [75, 75, 102, 102, 102, 52];

export function buoyOf(datasetId) {
  const { id, name, lake, latitude, longitude, kit } = FLEET[datasetId - 1];
  const sensors = kit.sensors.filter((sensor) => SENSORS.includes(sensor.name));
  return launch(
    { id, name, lake, latitude, longitude, kit: { ...kit, interval: INTERVAL, sensors } },
    datasetId,
  );
}

/** A sensor's first name, from any that it has had. */
export const firstName = (name) => name.replace(/^(new_)+/, '');

const between = (min, max) => fc.noBias(fc.integer({ min, max }));
const of = (kind, fields = {}) =>
  fc.record({ kind: fc.constant(kind), ...fields }, { noNullPrototype: true });

/** Days are counted back from the start of the life or from the present, so that steps often meet on the same ones. */
const days = {
  before: fc.constantFrom('start', 'start', 'now'),
  daysAgo: fc.oneof(between(0, 12), between(0, 35), between(55, 70)),
};
const span = { ...days, hour: between(0, 23), hours: fc.constantFrom(1, 3, 9, 50, 240) };
const thermometer = fc.constantFrom(SURFACE, STRING);
const lowered = fc.constantFrom(0, 3, 6, 9);
const unit = fc.constantFrom('celsius', 'kelvin');

const change = fc.oneof(
  of('revised', { ...span, sensor: fc.constantFrom(...SENSORS), error: fc.constant(0.8) }),
  of('stuck', { ...span, sensor: fc.constantFrom(...SENSORS) }),
  of('out-of-water', { ...span, sensor: thermometer }),
  of('garbled', { ...span, sensor: thermometer, value: fc.constantFrom(0, 20, 9999) }),
  of('dated-ahead', { ...span, sensor: fc.constantFrom(...SENSORS) }),
  of('bad-fix', { ...span, degrees: fc.constantFrom(0, 999, null) }),
  of('doubled', { ...span, isFirst: fc.boolean() }),
  of('filled', span),
  of('withdrawn', span),
  of('widened', { ...days, before: fc.constant('start'), daysAgo: between(1, 70) }),
  of('rehung', { lowered }),
  of('rehung', { lowered }),
  of('moved', { east: fc.constantFrom(0, 0.01, 0.03), north: fc.constantFrom(0, 0.02) }),
  of('renamed', { sensor: fc.constantFrom(...SENSORS), renamings: between(0, 2) }),
  of('depth-columns', { arePresent: fc.boolean() }),
  of('archive-unit', { sensor: thermometer, unit }),
  of('portal-unit', { unit }),
);

const wait = of('wait', {
  hours: fc.oneof(
    { weight: 3, arbitrary: between(1, 72) },
    { weight: 4, arbitrary: between(4 * 24, 20 * 24) },
    { weight: 2, arbitrary: between(20 * 24, 120 * 24) },
    { weight: 1, arbitrary: between(120 * 24, 420 * 24) },
    { weight: 1, arbitrary: between(-20 * 24, -1) },
  ),
});

/** Seiche is ended as it sends its request number `at`. */
const kill = fc
  .option(
    fc.record({ how: fc.constantFrom('close', 'abandon'), at: between(1, 4) }, { noNullPrototype: true }),
    { freq: 4 },
  )
  .chain((some) => fc.constantFrom(null, null, some));
const use = {
  ...days,
  days: fc.constantFrom(1, 5, 20, 40),
  sensors: fc.subarray(SENSORS, { minLength: 1 }),
  kill,
};
const download = of('download', use);

const step = fc.oneof(
  { weight: 6, arbitrary: change },
  { weight: 4, arbitrary: wait },
  { weight: 3, arbitrary: download },
  { weight: 2, arbitrary: of('chart', use) },
  { weight: 1, arbitrary: of('sync', { kill }) },
);

/** Every life ends with a download of all the days around its start. */
const LAST_STEP = { kind: 'download', before: 'start', daysAgo: 70, days: 85, sensors: SENSORS, kill: null };

export const anyLife = fc.record(
  { datasetId: fc.constantFrom(...DATASETS), steps: fc.array(step, { maxLength: 30, size: 'max' }) },
  { noNullPrototype: true },
);

/** Gives the steps their dates, and parts them into the source's changes and the user's acts. */
export function schedule({ datasetId, steps }) {
  const changes: Change[] = [];
  const acts = [];
  let [now, earliest] = [NOON, NOON];
  for (const { before, daysAgo, ...step } of [...steps, LAST_STEP]) {
    const day = startOfUtcDay(before === 'now' ? now : NOON) - daysAgo * DAY;
    if (step.kind === 'wait') now = Math.max(earliest, now + step.hours * HOUR);
    else if ('kill' in step) acts.push({ ...step, now, range: { start: day, end: day + step.days * DAY } });
    else {
      changes.push({ datasetId, at: now + MINUTE, ...toChange(step, day) });
      // The API's values name no unit, so a client learns of a new one only from its next catalog.
      now += step.kind === 'portal-unit' ? 7 * HOUR : 11 * MINUTE;
      if (step.kind === 'portal-unit') earliest = now;
    }
  }
  return { changes, acts };
}

function toChange({ hour, hours, renamings, ...step }, day) {
  switch (step.kind) {
    case 'widened':
      return { kind: 'filled', span: { start: 0, end: day } };
    case 'renamed':
      return { ...step, name: 'new_'.repeat(renamings) + step.sensor };
    case 'portal-unit':
      return { ...step, standardName: 'sea_water_temperature' };
    default:
      return hours ? { ...step, span: { start: day + hour * HOUR, end: day + (hour + hours) * HOUR } } : step;
  }
}
