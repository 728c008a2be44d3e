import type { Field } from '#shared/charts/heat-map/field.ts';
import { sampleRamp } from '#shared/charts/scales.ts';
import type { Box, Size } from '#renderer/ui/figure/figure.tsx';
import { FIELD_LOOKS } from '#renderer/ui/map/forecast/fields.ts';

/** The ramps leave out their darkest colors, which on a dark page would pass for a gap. */
const RAMPS = {
  temperature: FIELD_LOOKS.temperature.colors.slice(1),
  other: FIELD_LOOKS.current.colors.slice(2),
};
const MARGINS = { top: 58, right: 6, bottom: 44 };
const CHARACTER_WIDTH = 6.6;
const LABEL_HEIGHT = 14;

/** One for each band of the scale. */
export function colorsOf({ isTemperature, scale }: Field): string[] {
  return sampleRamp(isTemperature ? RAMPS.temperature : RAMPS.other, scale.count);
}

export function plotBox({ labelLength }: Field, { width, height }: Size): Box {
  const left = Math.min(12 + CHARACTER_WIDTH * labelLength, width / 2);
  return {
    left,
    top: MARGINS.top,
    width: width - left - MARGINS.right,
    height: height - MARGINS.top - MARGINS.bottom,
  };
}

/** Keeps the items, given from the top down, whose labels do not run into each other. */
export function withRoom<T extends { y: number }>(items: readonly T[]): T[] {
  let last = -Infinity;
  return items.filter(({ y }) => {
    const hasRoom = y - last >= LABEL_HEIGHT;
    if (hasRoom) last = y;
    return hasRoom;
  });
}
