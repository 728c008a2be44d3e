// Periods that a chart tints and names, such as those that are excluded.
import type { Theme } from '@fluentui/react-components';
import type { Chart } from 'chart.js';
import { isSameSeries, lineIn, type Line } from '#shared/charts/lines.ts';
import { axisOf, laneCount } from '#shared/charts/panels.ts';
import type { Plot, SeriesRef } from '#shared/domain/plot/plot.ts';
import { intersectRanges, type TimeRange } from '#shared/time/time.ts';
import { clamp } from '#shared/units/numbers.ts';
import { shorten } from './ruler.ts';

export interface Shade extends TimeRange {
  label: string;
  /** `#rrggbb`, of which the tint is a faint wash. */
  color: string;
  /** The plotted series that it is about. Where they have lanes of their own, only those are tinted. */
  series: readonly SeriesRef[];
}

const EXCLUDED_COLOR = '#7a7f87';
const TINT = 0.2;
/** In pixels. One excluded value must still show on a chart of many years. */
const LEAST_WIDTH = 2;
/** A label may run past a narrow shade as far as this. */
const LABEL_ROOM = 220;
const [LABEL_INSET, LABEL_HEIGHT, LABEL_ROWS] = [5, 15, 3];

/** A shade for each period that is excluded from any of these lines. */
export function excludedShades(plot: Plot, lines: readonly Line[]): Shade[] {
  const all = lines.flatMap((line) =>
    (lineIn(plot, line)?.excluded ?? []).map((period) => ({ period, line })),
  );
  return [...Map.groupBy(all, ({ period }) => JSON.stringify(period)).values()].flatMap((same) => {
    const [first, series] = [same[0], [...new Set(same.map(({ line }) => line))]];
    if (!first) return [];
    const { reason, ...range } = first.period;
    const subject = series.length === 1 ? first.line.label : `${series.length} series`;
    const label = `Excluded: ${reason}${series.length < lines.length ? ` (${subject})` : ''}`;
    return { ...range, label, color: EXCLUDED_COLOR, series };
  });
}

export function paintShades(
  { ctx: pen, scales, chartArea }: Chart,
  scene: { shades: readonly Shade[]; lines: readonly Line[]; view: TimeRange; theme: Theme },
): void {
  const { shades, lines, view, theme } = scene;
  const xOf = (time: number): number =>
    chartArea.left + ((time - view.start) / (view.end - view.start)) * chartArea.width;
  const lanesOf = ({ series }: Shade): { top: number; bottom: number }[] => {
    if (laneCount(lines) === 1) return [chartArea];
    const own = lines.filter((line) => series.some((each) => isSameSeries(each, line)));
    return [...new Set(own.map(axisOf))].flatMap((id) => scales[id] ?? []);
  };
  /** By the height of each row of labels, how far its last one reaches. */
  const taken = new Map<number, number>();
  pen.save();
  Object.assign(pen, { font: `11px ${theme.fontFamilyBase}`, textAlign: 'left', textBaseline: 'top' });
  for (const shade of shades.toSorted((a, b) => a.start - b.start)) {
    const [shown, lanes] = [intersectRanges(shade, view), lanesOf(shade)];
    if (!shown || !lanes[0]) continue;
    const [left, width] = [xOf(shown.start), Math.max(xOf(shown.end) - xOf(shown.start), LEAST_WIDTH)];
    Object.assign(pen, { fillStyle: shade.color, globalAlpha: TINT });
    for (const { top, bottom } of lanes) pen.fillRect(left, top, width, bottom - top);

    const label = shorten(shade.label, clamp(width, LABEL_ROOM, chartArea.width) - 2 * LABEL_INSET, pen);
    const length = pen.measureText(label).width + 2 * LABEL_INSET;
    const x = Math.min(left, chartArea.right - length);
    const { top } = lanes[0];
    const rows = Array.from({ length: LABEL_ROWS }, (_, row) => top + LABEL_INSET + row * LABEL_HEIGHT);
    const y = rows.find((each) => (taken.get(each) ?? -Infinity) <= x);
    if (y === undefined) continue;
    taken.set(y, x + length);
    Object.assign(pen, { fillStyle: theme.colorNeutralForeground2, globalAlpha: 1 });
    pen.fillText(label, x + LABEL_INSET, y);
  }
  pen.restore();
}
