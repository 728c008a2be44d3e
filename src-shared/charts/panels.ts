// Which axis each line is drawn against, and which lines share a panel of a stacked chart.
import type { Line } from './lines.ts';

/** Past this many series, nobody can tell each by its color, nor take in a list of them. */
export const MANY_SERIES = 12;

/** Two units face each other across one plot. More get a lane each. */
const FACING_AXES = 2;

/** Series share an axis when they share a panel, or else a unit. Those with none share only with their own kind. */
export function axisOf({ panel, isBearing, unit, series }: Line): string {
  if (panel !== undefined) return `y of panel ${panel}`;
  if (isBearing) return 'y bearing';
  return unit.symbol === '' ? `y of ${series.title}` : `y in ${unit.symbol}`;
}

export function laneCount(lines: readonly Line[]): number {
  const axes = new Set(lines.map(axisOf)).size;
  return axes > FACING_AXES || lines[0]?.panel !== undefined ? axes : 1;
}

/**
 * Gives each line a panel. Where that would be too many to take in, a platform's sensors of one parameter
 * share a panel, and failing that all lines of one unit do.
 */
export function inPanels(lines: readonly Line[]): Line[] {
  const byLine = (line: Line): unknown => line;
  const byParameter = (line: Line): unknown => `${line.platformKey} ${line.series.title} ${axisOf(line)}`;
  const keyOf = [byLine, byParameter].find((each) => new Set(lines.map(each)).size <= MANY_SERIES) ?? axisOf;
  const keys = [...new Set(lines.map(keyOf))];
  return lines.map((line) => ({ ...line, panel: keys.indexOf(keyOf(line)) }));
}

/** What is written above a panel. */
export function panelTitle([first, ...others]: readonly Line[]): string {
  const more = others.filter(({ isForecast }) => !isForecast).length;
  return `${first?.label}${more > 0 ? ` and ${more} more` : ''}`;
}
