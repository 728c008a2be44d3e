import { makeStyles, tokens } from '@fluentui/react-components';
import type { Chart } from 'chart.js';
import { useRef, useState, type ReactElement, useMemo } from 'react';
import { Chart as ReactChart } from 'react-chartjs-2';
import type { Line } from '#shared/charts/lines.ts';
import { axisOf } from '#shared/charts/panels.ts';
import type { TimeRange } from '#shared/time/time.ts';
import { chartOptions, PAINTER, type Scene } from './chart-options.ts';
import { Crosshair } from './crosshair.tsx';
import { nearestTime, steppedTime } from './cursor.ts';
import { useGestures } from './use-gestures.ts';
import { timeAcross, type MoveView } from './view-range.ts';

/** An arrow key passes over points that are closer than this part of the width. */
const LEAST_KEY_STEP = 1 / 400;

/** Chart.js draws the axes, and the painter the lines, which is many times faster than its own datasets. */
const NO_DATASETS = { datasets: [] };
const PLUGINS = [PAINTER];

const useStyles = makeStyles({
  surface: {
    position: 'absolute',
    cursor: 'crosshair',
    touchAction: 'pan-y',
    userSelect: 'none',
    outlineStyle: 'none',
    ':focus-visible': { outline: `2px solid ${tokens.colorStrokeFocus2}` },
  },
  brush: {
    position: 'absolute',
    top: 0,
    bottom: 0,
    opacity: 0.2,
    backgroundColor: tokens.colorBrandBackground,
  },
});

interface PlotAreaProps {
  scene: Scene;
  /** What the picture is, for those who cannot see it. */
  description: string;
  isZoomed: boolean;
  moveView: MoveView;
  /** If set, a drag chooses a period in place of zooming. */
  onSelect: ((range: TimeRange) => void) | null;
}

/** Where Chart.js put things when it last drew. */
type Layout = Pick<Chart, 'chartArea' | 'scales'>;

/** The canvas, and over it all that follows the pointer, which so moves without a repaint. */
export function PlotArea({ scene, description, isZoomed, moveView, onSelect }: PlotAreaProps): ReactElement {
  const styles = useStyles();
  const { lines, view } = scene;
  const [layout, setLayout] = useState<Layout>();
  const options = useMemo(
    () => chartOptions(scene, ({ chartArea, scales }) => setLayout({ chartArea, scales })),
    [scene],
  );
  const [cursor, setCursor] = useState<number | null>(null);

  const time =
    cursor !== null && cursor >= view.start && cursor < view.end ? nearestTime(lines, view, cursor) : null;
  const surface = useRef<HTMLDivElement>(null);
  const { handlers, brush } = useGestures(surface, {
    isZoomed,
    moveView,
    select:
      onSelect && ((from, to) => onSelect({ start: timeAcross(view, from), end: timeAcross(view, to) })),
    point: (fraction) =>
      setCursor(fraction === null ? null : Math.min(timeAcross(view, fraction), view.end - 1)),
    step: (direction) =>
      setCursor(steppedTime(lines, view, time, direction, LEAST_KEY_STEP * (view.end - view.start))),
  });

  const { left = 0, top = 0, width = 0, height = 0 } = layout?.chartArea ?? {};
  const topOf = (line: Line, value: number): number =>
    (layout?.scales[axisOf(line)]?.getPixelForValue(line.plotted(value)) ?? 0) - top;
  return (
    <>
      <ReactChart
        type="line"
        data={NO_DATASETS}
        options={options}
        plugins={PLUGINS}
        aria-label={description}
      />
      <div
        ref={surface}
        role="application"
        aria-label="Plot. Arrows read values, Shift and arrows pan, plus and minus zoom, and 0 resets."
        tabIndex={0}
        className={styles.surface}
        style={{ left, top, width, height }}
        {...handlers}
      >
        {brush && (
          <div
            className={styles.brush}
            style={{ left: width * Math.min(...brush), width: width * Math.abs(brush[1] - brush[0]) }}
          />
        )}
        {time !== null && <Crosshair scene={scene} time={time} topOf={topOf} />}
      </div>
    </>
  );
}
