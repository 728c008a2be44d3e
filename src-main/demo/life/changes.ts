// What can happen to a platform and to its records. Only these changes alter the demo's fleet.
import type { TimeRange } from '#shared/time/time.ts';
import type { StandardName } from '../quantities.ts';

export type TemperatureUnit = 'kelvin' | 'celsius';

/** Something wrong with a sensor's values in a span, from the moment that they are measured. */
export type Flaw = { span: TimeRange } & (
  | { kind: 'revised'; at: number; error: number }
  | { kind: 'stuck' | 'out-of-water'; at: number }
  | { kind: 'garbled'; value: number }
);

/** `sensor` is the name that it had at first. */
type SensorChange = { sensor: string } & (
  | Flaw
  | { kind: 'renamed'; at: number; name: string }
  | { kind: 'archive-unit'; at: number; unit: TemperatureUnit }
  | { kind: 'dated-ahead'; span: TimeRange }
);

export interface BadFix {
  span: TimeRange;
  /** Stands for both latitude and longitude. */
  degrees: number | null;
}

export interface Doubling {
  span: TimeRange;
  /** Whether the failed row comes before the good one. */
  isFirst: boolean;
}

type PlatformChange =
  | { kind: 'filled' | 'withdrawn'; at: number; span: TimeRange }
  | { kind: 'ashore'; span: TimeRange }
  | { kind: 'rehung'; at: number; lowered: number }
  | { kind: 'moved'; at: number; east: number; north: number }
  | { kind: 'depth-columns'; at: number; arePresent: boolean }
  | ({ kind: 'bad-fix' } & BadFix)
  | ({ kind: 'doubled' } & Doubling);

/**
 * `at` is when the change is made, and `span` is the time of the reports that it concerns.
 *
 * - `revised`: values are too high by `error` until they are corrected.
 * - `stuck`, `out-of-water`: values are wrong for good, and are flagged as failed only later.
 * - `ashore`: the buoy reports from a dock, and nobody ever flags it.
 * - `garbled`: values are replaced by one that nobody flags.
 * - `dated-ahead`: the latest reading has a date 20 years on.
 * - `filled`, `withdrawn`: the archive lacks the span before the change, or after it.
 * - `rehung`: the string hangs `lowered` meters below its first depths.
 * - `moved`: the mooring lies so many degrees of latitude from its first place.
 * - `doubled`: the archive has a second, failed row for each time.
 * - `portal-unit`: the portal changes a temperature's canonical unit, for every platform.
 */
export type Change =
  | ({ datasetId: number } & (SensorChange | PlatformChange))
  | { kind: 'portal-unit'; at: number; standardName: StandardName; unit: TemperatureUnit };
