import { interpolateViridis } from 'd3-scale-chromatic';
import { PALETTE_SIZE, type Color } from './figure.ts';

export interface Colors {
  paper: string;
  ink: string;
  muted: string;
  grid: string;
  warning: string;
  series: readonly string[];
  /** The part of the ramp whose lines show against the paper. */
  ramp: readonly [from: number, to: number];
}

/** The series have Okabe and Ito's colors, without the yellow that is lost on white. */
export const LIGHT: Colors = {
  paper: '#ffffff',
  ink: '#1a1a1a',
  muted: '#666666',
  grid: '#e4e4e4',
  warning: '#a83c00',
  series: ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#e69f00', '#56b4e9', '#000000'],
  ramp: [0.88, 0],
};

export const DARK: Colors = {
  paper: '#1f1f1f',
  ink: '#ebebeb',
  muted: '#adadad',
  grid: '#3d3d3d',
  warning: '#ffb380',
  series: ['#56b4e9', '#f0863a', '#2fc79c', '#e09cc2', '#f0e442', '#5f8fe8', '#ffffff'],
  ramp: [1, 0.3],
};

export function paintOf(color: Color, colors: Colors): string {
  if (color === 'ink' || color === 'muted') return colors[color];
  if (typeof color === 'string') return color;
  if (typeof color === 'number') return colors.series[color % PALETTE_SIZE] ?? colors.ink;
  const [from, to] = colors.ramp;
  return interpolateViridis(from + (to - from) * color.ramp);
}
