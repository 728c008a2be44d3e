import { MANY_SERIES } from '#shared/charts/panels.ts';
import { sampleRamp } from '#shared/charts/scales.ts';

/** Neighbors differ most, and the first eight stay apart for the common kinds of color blindness. */
const PALETTE = `
  #0e6fad #d9730d #12917a #b04a9c #6b56c9 #8a6d1d #3aa0d1 #5b6b7a #5f9a1f #c2476b
  #1c3f94 #a8501c #0b6b5b #7d2f86 #8f86d9 #b59410 #1b8a9e #8a7f76 #37702a #d4799e
  #4f7fe0 #cc8a55 #55a88c #8c3350 #4a3a8c #6e7a16 #14566e #a06cc4 #7aa55a #6b4a36`
  .trim()
  .split(/\s+/);

/** The color of the series at this place in a chart. After 30 they repeat. */
export function seriesColor(index: number): string {
  return PALETTE[index % PALETTE.length] ?? '';
}

const DEPTH_RAMP = ['#d9730d', '#b59410', '#12917a', '#0e6fad', '#4a3a8c'];

/** For a string of sensors, from the top down. A long one shades from warm to cool. */
export function stringColors(count: number): string[] {
  return count > MANY_SERIES
    ? sampleRamp(DEPTH_RAMP, count)
    : Array.from({ length: count }, (_, index) => seriesColor(index));
}

/** Lightens a color for the dark theme, since the palette is made for a light page. */
export function themedColor(color: string, isDark: boolean): string {
  return isDark ? shade(color, 0.3) : color;
}

/** Moves a `#rrggbb` color toward white (up to 1) or black (down to -1). */
export function shade(color: string, amount: number): string {
  return color.replace(/[\da-f]{2}/gi, (digits) => {
    const channel = parseInt(digits, 16);
    const moved = channel + amount * (amount > 0 ? 255 - channel : channel);
    return Math.round(moved).toString(16).padStart(2, '0');
  });
}

export const DOUBT_COLORS = { suspect: '#e59a00', failed: '#dc3545' };
