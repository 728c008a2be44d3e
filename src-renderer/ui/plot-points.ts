import type { Observations } from '#shared/model.ts';

export interface PlotPoint {
  x: number;
  y: number;
}

/** One missed report is joined over; more is a gap. */
const GAP_STEPS = 2.5;
/** How many steps on each side set the pace, since a platform can change how often it reports. */
const NEIGHBORS = 5;

/** The points as unbroken runs, so that a gap in the data is a gap in the line. */
export function toRuns(
  { times, values }: Pick<Observations, 'times' | 'values'>,
  convert: (value: number) => number,
): PlotPoint[][] {
  const steps = times.map((time, index) => time - (times[index - 1] ?? time));
  const shortest = steps.reduce((least, step) => (step > 0 ? Math.min(least, step) : least), Infinity);
  const isGap = (index: number): boolean => {
    if ((steps[index] ?? 0) <= GAP_STEPS * shortest) return false;
    const around = steps
      .slice(Math.max(1, index - NEIGHBORS), index + NEIGHBORS + 1)
      .filter((step) => step > 0)
      .sort();
    const usual = around[Math.floor((around.length - 1) / 2)] ?? Infinity;
    return (steps[index] ?? 0) > GAP_STEPS * usual;
  };

  const runs: PlotPoint[][] = [];
  times.forEach((x, index) => {
    if (index === 0 || isGap(index)) runs.push([]);
    runs.at(-1)?.push({ x, y: convert(values[index] ?? NaN) });
  });
  return runs;
}
