// The heat map as a few filled shapes, one for each band of its color scale.
import { clamp } from '../../units/numbers.ts';
import { extentOf, roundStep } from '../scales.ts';

/** A sensor's line and the strip around it that takes its color, in pixels from the top. */
export interface Level {
  top: number;
  center: number;
  bottom: number;
}

/** Band `i` takes the values from `low + i * step` up to the next. */
export interface Scale {
  low: number;
  step: number;
  count: number;
}

const MOST_BANDS = 30;

/** Null when there is no value to color. */
export function scaleFor(rows: readonly Float64Array[]): Scale | null {
  const extent = extentOf(rows);
  if (!extent) return null;
  const [min, max] = extent;
  const step = roundStep((max - min) / MOST_BANDS);
  const first = Math.floor(min / step);
  return { low: first * step, step, count: Math.floor(max / step) - first + 1 };
}

export function bandOf(value: number, { low, step, count }: Scale): number {
  return clamp(Math.floor((value - low) / step), 0, count - 1);
}

/** Gives each sensor a strip. When drawn to scale, nothing extends above the first or below the last. */
export function placeLevels(centers: readonly number[], isToScale: boolean, height: number): Level[] {
  return centers.map((center, index) => ({
    top: (center + (centers[index - 1] ?? (isToScale ? center : -center))) / 2,
    center,
    bottom: (center + (centers[index + 1] ?? (isToScale ? center : 2 * height - center))) / 2,
  }));
}

export interface Cell {
  band: number;
  top: number;
  bottom: number;
}

/** Colors one bin from the top down. With `isBlended`, values are interpolated between sensors. */
export function cellsOf(
  values: readonly number[],
  levels: readonly Level[],
  scale: Scale,
  isBlended: boolean,
): Cell[] {
  const cells: Cell[] = [];
  const paint = (band: number, top: number, bottom: number): void => {
    const last = cells.at(-1);
    if (last?.band === band && last.bottom === top) last.bottom = bottom;
    else if (bottom > top) cells.push({ band, top, bottom });
  };
  const ramp = (from: number, to: number, top: number, bottom: number): void => {
    const [last, way] = [bandOf(to, scale), Math.sign(to - from)];
    let y = top;
    for (let band = bandOf(from, scale); band !== last; band += way) {
      const edge = scale.low + (band + Math.max(way, 0)) * scale.step;
      const next = clamp(top + ((edge - from) / (to - from)) * (bottom - top), y, bottom);
      paint(band, y, next);
      y = next;
    }
    paint(last, y, bottom);
  };

  levels.forEach(({ top, center, bottom }, index) => {
    const value = values[index] ?? NaN;
    if (Number.isNaN(value)) return;
    const halfwayTo = (other = NaN): number =>
      isBlended && !Number.isNaN(other) ? (value + other) / 2 : value;
    ramp(halfwayTo(values[index - 1]), value, top, center);
    ramp(value, halfwayTo(values[index + 1]), center, bottom);
  });
  return cells;
}
