// The changes that the demo's fleet goes through. They repeat, and affect a few Lake Huron platforms.
import { DAY, HOUR, startOfUtcDay, type TimeRange } from '#shared/time/time.ts';
import { FLEET } from '../fleet.ts';
import type { DemoPlatform } from '../platform.ts';
import { RECORD_START } from '../reports.ts';
import { stayAshore } from '../winter.ts';
import { livingFleet } from './apply-changes.ts';
import type { Change } from './changes.ts';

const FIRST_YEAR = new Date(RECORD_START).getUTCFullYear();
const WATER = 'sea_surface_temperature';
const [CORRECTED, REHUNG, DEPTHS_COME_AND_GO, PATCHY, NEW_UNITS, RENAMED, FAULTY] = [
  64, 68, 69, 70, 71, 74, 77,
];
/** Kestrel Ledge Buoy, whose weeks on a dock are there for the check to find. */
const ASHORE = { datasetId: 75, span: { start: Date.UTC(2021, 7, 10, 15), end: Date.UTC(2021, 7, 28, 18) } };
/** The patchy archive began here, and gains five earlier days each month. */
const PATCHY_START = Date.UTC(2020, 0);

let told: { year: number; fleetAt: (now: number) => DemoPlatform[] } | undefined;

/** The fleet as the story has it at a time. */
export function storiedFleet(now: number): DemoPlatform[] {
  const year = new Date(now).getUTCFullYear();
  if (told?.year !== year) told = { year, fleetAt: livingFleet(FLEET, storyThrough(year)) };
  return told.fleetAt(now).map((platform) => inSeason(platform, now));
}

function inSeason(platform: DemoPlatform, now: number): DemoPlatform {
  const stay = platform.isSeasonal ? stayAshore(platform.seed, now) : null;
  return stay === null
    ? platform
    : { ...platform, event: 'recovered', silence: startOfUtcDay(now) - stay.start };
}

/** Months are counted from the start of the record. */
function dateOf(month: number, day = 1): number {
  return Date.UTC(FIRST_YEAR, month, day);
}

function lasting(start: number, length: number): TimeRange {
  return { start, end: start + length };
}

function storyThrough(year: number): Change[] {
  // One month more, since its widening says where the record begins until then.
  const months = Array.from({ length: 12 * (year + 1 - FIRST_YEAR) + 1 }, (_, month) => month);
  return [
    { datasetId: FAULTY, kind: 'dated-ahead', sensor: 'wind_speed', span: lasting(RECORD_START, Infinity) },
    { kind: 'ashore', ...ASHORE },
    ...months.flatMap(monthly),
    ...months.filter((month) => month % 3 === 0).flatMap(quarterly),
    ...months.flatMap((month) => [3, 10, 17, 24].flatMap((day) => badValues(dateOf(month, day)))),
  ];
}

// prettier-ignore
function monthly(month: number): Change[] {
  const on = (day: number): number => dateOf(month, day);
  const unarchived = { start: RECORD_START, end: PATCHY_START - month * 5 * DAY };
  return [
    { datasetId: CORRECTED, kind: 'revised', sensor: WATER, span: lasting(on(1), 10 * DAY), error: 0.8, at: on(36) },
    { datasetId: CORRECTED, kind: 'stuck', sensor: WATER, span: lasting(on(13), 2 * DAY), at: on(25) },
    { datasetId: CORRECTED, kind: 'out-of-water', sensor: WATER, span: lasting(on(22), DAY), at: on(34) },
    { datasetId: PATCHY, kind: 'filled', span: lasting(on(6), 10 * DAY), at: on(42) },
    { datasetId: PATCHY, kind: 'filled', span: unarchived, at: on(1) },
  ];
}

/** Each is undone a quarter later. */
// prettier-ignore
function quarterly(month: number): Change[] {
  const at = dateOf(month, 12) + 15 * HOUR;
  const isOdd = month % 2 === 1;
  const unit = isOdd ? 'celsius' : 'kelvin';
  return [
    { datasetId: REHUNG, kind: 'rehung', lowered: isOdd ? 2 : 0, at },
    { datasetId: REHUNG, kind: 'moved', east: isOdd ? 0.02 : 0, north: isOdd ? -0.01 : 0, at },
    { datasetId: DEPTHS_COME_AND_GO, kind: 'depth-columns', arePresent: !isOdd, at },
    { datasetId: PATCHY, kind: 'withdrawn', span: lasting(dateOf(month, 20), DAY), at: dateOf(month + 1, 20) },
    { datasetId: NEW_UNITS, kind: 'archive-unit', sensor: 'air_temperature', unit, at },
    { kind: 'portal-unit', standardName: 'dew_point_temperature', unit, at },
    { datasetId: RENAMED, kind: 'renamed', sensor: WATER, name: isOdd ? 'intake_temperature' : WATER, at },
  ];
}

// prettier-ignore
function badValues(day: number): Change[] {
  const report = (hours: number): TimeRange => lasting(day + hours * HOUR, 1);
  return [
    { datasetId: FAULTY, kind: 'garbled', sensor: WATER, span: report(4), value: 0 },
    { datasetId: FAULTY, kind: 'garbled', sensor: WATER, span: report(41), value: 9999 },
    { datasetId: FAULTY, kind: 'bad-fix', span: report(62), degrees: 0 },
    { datasetId: FAULTY, kind: 'doubled', span: report(81), isFirst: (day / DAY) % 2 === 0 },
  ];
}
