import type { Observations } from '#shared/domain/model.ts';
import { findGaps } from '#shared/time/gaps.ts';

export interface PlotPoint {
  x: number;
  y: number;
}

/** The points as unbroken runs, so that a gap in the data is a gap in the line. */
export function toRuns(
  { times, values }: Pick<Observations, 'times' | 'values'>,
  convert: (value: number) => number,
): PlotPoint[][] {
  const gaps = findGaps(times);
  const runs: PlotPoint[][] = [];
  times.forEach((x, index) => {
    if (index === 0 || gaps[index]) runs.push([]);
    runs.at(-1)?.push({ x, y: convert(values[index] ?? NaN) });
  });
  return runs;
}
