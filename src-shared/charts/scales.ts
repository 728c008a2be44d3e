import { trimNoise } from '../units/numbers.ts';

/** The smallest of 1, 2, 5, 10 and so on that is no less than `least`. */
export function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

/** `count` colors, evenly along a ramp of `#rrggbb` stops. */
export function sampleRamp(stops: readonly string[], count: number): string[] {
  return Array.from({ length: count }, (_, index) => {
    const place = (count > 1 ? index / (count - 1) : 0.5) * (stops.length - 1);
    const [from = '', to = ''] = [stops[Math.floor(place)], stops[Math.ceil(place)]];
    const channels = [1, 3, 5].map((at) => {
      const [a = 0, b = 0] = [from, to].map((color) => parseInt(color.slice(at, at + 2), 16));
      return Math.round(a + (b - a) * (place % 1))
        .toString(16)
        .padStart(2, '0');
    });
    return `#${channels.join('')}`;
  });
}

/** The multiples of `step` from `low` to `high`. */
export function multiplesWithin(low: number, high: number, step: number): number[] {
  const first = Math.ceil(trimNoise(low / step));
  const length = Math.floor(trimNoise(high / step)) - first + 1;
  return Array.from({ length }, (_, index) => trimNoise((first + index) * step) + 0);
}

/** The extent of the known values, widened if they are all equal. Null when none is known. */
export function extentOf(rows: readonly Float64Array[]): [min: number, max: number] | null {
  let [min, max] = [Infinity, -Infinity];
  for (const row of rows) {
    for (const value of row) {
      if (value < min) min = value;
      if (value > max) max = value;
    }
  }
  // An axis for nothing but zeros, such as a summer's ice, would otherwise count in millionths.
  if (min === 0 && max === 0) return [0, 1];
  return min > max ? null : [min, Math.max(max, min + Math.abs(min) / 1000 + 1e-6)];
}
