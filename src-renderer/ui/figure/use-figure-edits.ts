import { useMemo, useState } from 'react';
import type { Axis, Figure } from '#shared/figure/figure.ts';
import type { COLUMN_WIDTHS, FigureSettings } from '#shared/figure/settings.ts';
import { labelOf } from '#shared/figure/time-labels.ts';
import { limitsOf, type AxisEdit } from './axis-fields.tsx';

export type Width = keyof typeof COLUMN_WIDTHS;

interface Edits {
  width: Width;
  title?: string;
  /** By the axis's key. */
  axes: Record<string, AxisEdit>;
}

interface EditedAxis {
  name: string;
  axis: Axis;
  /** Changes with the axis's unit and zone, so that what was typed for others does not stay. */
  key: string;
}

/** A rose has none. */
export function axesOf({ x, panels }: Figure): { x?: EditedAxis; ys: EditedAxis[]; color?: EditedAxis } {
  const named = (name: string, axis: Axis): EditedAxis => ({ name, axis, key: `${name} ${labelOf(axis)}` });
  const marks = panels.flatMap((panel) => panel.marks);
  if (marks.some(({ kind }) => kind === 'rose')) return { ys: [] };
  const cells = marks.find((mark) => mark.kind === 'cells');
  return {
    x: named('Horizontal axis', x),
    ys: panels.map(({ y }, index) =>
      named(panels.length > 1 ? `Vertical axis of panel ${index + 1}` : 'Vertical axis', y),
    ),
    color: cells && named('Color bar', cells.axis),
  };
}

function settingsOf(figure: Figure, { width, title, axes }: Edits): FigureSettings {
  const { x, ys, color } = axesOf(figure);
  const editOf = (edited: EditedAxis | undefined): AxisEdit | undefined => edited && axes[edited.key];
  return {
    width,
    title,
    xLabel: editOf(x)?.label,
    xLimits: limitsOf(editOf(x)),
    yLabel: ys.map((y) => editOf(y)?.label ?? ''),
    yLimits: ys.map((y) => limitsOf(editOf(y))),
    colorLabel: editOf(color)?.label,
    colorLimits: limitsOf(editOf(color)),
  };
}

export interface Editing {
  edits: Edits;
  setEdits: (edits: Edits) => void;
  settings: FigureSettings;
}

/** What the user has changed about a figure. It outlasts the dialog where a bundle is to have it too. */
export function useFigureEdits(figure: Figure): Editing {
  const [edits, setEdits] = useState<Edits>({ width: 'double', axes: {} });
  return { edits, setEdits, settings: useMemo(() => settingsOf(figure, edits), [figure, edits]) };
}
