// A figure is plain data, which survives JSON. It says what is shown; `layOut` decides where.

/** A number is a place in the palette, which is safe for color-blind readers. `ramp`, from 0 to 1, is for series in an order, such as depths. */
export type Color = number | 'ink' | 'muted' | { ramp: number } | `#${string}`;

/** Past this many series, colors repeat. */
export const PALETTE_SIZE = 7;
export type Dash = 'solid' | 'dashed' | 'dotted';

/** A null is a gap. */
export type Column = readonly (number | null)[];

export interface Axis {
  /** The quantity and its unit, as `axisLabel` writes them. A time axis adds its zone by itself. */
  label: string;
  /** Linear by default. Times are in milliseconds, and years are plain numbers such as 2014. */
  scale?: 'linear' | 'log' | 'time' | 'year';
  /** Of a time axis. UTC by default, and null for calendar dates. */
  zone?: string | null;
  /** By default the limits fit the marks. */
  min?: number;
  max?: number;
  /** Values grow downward, as depths do, or leftward. */
  isReversed?: boolean;
  /** In place of the scale's own, such as months along the days of a year. */
  ticks?: readonly { at: number; label: string; under?: string }[];
  /** Follows a value under the pointer. */
  unit?: string;
}

interface Drawn {
  /** Puts the mark in the legend. Marks of one label share an entry. */
  label?: string;
  /** The palette's first by default; ink for rules and labels, and muted for spans. */
  color?: Color;
}

/** Points in the order of x are thinned to what the figure's width can show, with their extremes kept. */
export interface LineMark extends Drawn {
  kind: 'line';
  x: readonly number[];
  y: Column;
  dash?: Dash;
  weight?: 'thin' | 'normal' | 'bold';
  /** A longer step in x is a gap. */
  maxStep?: number;
}

export interface DotsMark extends Drawn {
  kind: 'dots';
  x: readonly number[];
  y: Column;
  isHollow?: boolean;
  isSmall?: boolean;
  /** Round by default. The others are outlines. */
  shape?: 'triangle' | 'cross';
}

export interface BandMark extends Drawn {
  kind: 'band';
  x: readonly number[];
  low: Column;
  high: Column;
  isFaint?: boolean;
}

export interface BarsMark extends Drawn {
  kind: 'bars';
  /** The middles of the bars. */
  x: readonly number[];
  y: Column;
  /** Where each bar starts, for stacking. Zero by default. */
  base?: readonly number[];
  /** In units of x. By default most of the smallest step. */
  width?: number;
  /** For bars that should not draw the eye from the figure's subject. */
  isFaint?: boolean;
}

/** A heat map, which brings its color bar. */
export interface CellsMark {
  kind: 'cells';
  /** One more than there are columns, and rows. */
  xEdges: readonly number[];
  yEdges: readonly number[];
  /** `values[column][row]`. */
  values: readonly Column[];
  /** The color bar's. */
  axis: Pick<Axis, 'label' | 'min' | 'max' | 'unit'>;
}

/** A reference line across the panel, where the named axis has the value `at`. */
export interface RuleMark extends Drawn {
  kind: 'rule';
  axis: 'x' | 'y';
  at: number;
  dash?: Dash;
}

/** A shaded stretch of the named axis. It does not widen the limits. */
export interface SpanMark extends Drawn {
  kind: 'span';
  axis: 'x' | 'y';
  from: number;
  to: number;
}

/** Points with words beside them. Where two texts cannot both fit, the earlier one stays. */
export interface LabelsMark {
  kind: 'labels';
  points: readonly { x: number; y: number; text: string }[];
  color?: Color;
}

/** A wind rose, which is alone in its panel and has no axes. */
export interface RoseMark {
  kind: 'rose';
  /** Clockwise from north. Each class's share is in percent. */
  sectors: readonly { name: string; shares: readonly number[] }[];
  classes: readonly string[];
  /** The lines of text in the middle. */
  hub: readonly string[];
}

export type Mark =
  RoseMark | LineMark | DotsMark | BandMark | BarsMark | CellsMark | RuleMark | SpanMark | LabelsMark;

export interface Panel {
  title?: string;
  y: Axis;
  /** For a panel that does not share the figure's, such as a lag plot under a scatter. */
  x?: Axis;
  /** Drawn in order, so later ones lie on top. */
  marks: readonly Mark[];
  /** Against a usual panel's, which is 1. */
  height?: number;
}

export interface Figure {
  title: string;
  /** Shared by the panels, which are stacked. */
  x: Axis;
  panels: readonly Panel[];
  /** Footnotes that stand out, such as which dates are missing. */
  warnings?: readonly string[];
  /** Footnotes: what was left out, and whom to credit. */
  notes?: readonly string[];
  /** Marks the figure in a way that no setting removes. */
  isSimulated?: boolean;
}

/** "Water level (m, IGLD 1985)" from a quantity and whichever of its unit and datum there are. */
export function axisLabel(quantity: string, ...details: (string | null | undefined)[]): string {
  const known = details.filter(Boolean);
  // A level's title already has its datum.
  const name = known.reduce<string>((title, detail) => title.replace(` (${detail})`, ''), quantity);
  return known.length === 0 ? name : `${name} (${known.join(', ')})`;
}
