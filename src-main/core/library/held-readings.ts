import type { Reading } from '#shared/domain/model.ts';
import type { TimeRange } from '#shared/time/ranges.ts';
import { at } from '#core/model/points.ts';
import { heldRuns, type Library, type ReadableSeries } from './read-series.ts';

/** What the library holds of a series, as a chart reads it, but as one object for each reading. */
export function heldReadings(library: Library, series: ReadableSeries, range: TimeRange): Reading[] {
  return [...heldRuns(library, series, range)].flatMap(({ times, values, flags, depths }) =>
    Array.from(times, (time, index) => ({
      time,
      value: at(values, index),
      depth: Number.isNaN(at(depths, index)) ? null : at(depths, index),
      qartod: at(flags, index),
    })),
  );
}
