import { makeStyles, tokens } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { compassDegrees } from '#shared/domain/coordinates.ts';
import type { Observations, Platform, Series } from '#shared/domain/model.ts';
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import { isWholeLake } from '#shared/domain/platforms.ts';
import { HIDDEN_BY_DEFAULT, isShown, type CollectionScope, type Plotted } from '#shared/domain/plot.ts';
import { fullTurnOf } from '#shared/domain/quantities.ts';
import { takesSamples } from '#shared/domain/samples.ts';
import { toRuns } from './plot-points.ts';

const [WIDTH, HEIGHT, MARGIN] = [200, 36, 3];

const useStyles = makeStyles({
  svg: { display: 'block', width: '100%', height: `${HEIGHT}px`, overflow: 'visible' },
  line: {
    fill: 'none',
    stroke: tokens.colorBrandForeground1,
    strokeLinecap: 'round',
    strokeLinejoin: 'round',
  },
});

/** Samples and a whole lake's values are days apart, so a day of them is no line. */
export function sparklinePeriod(platform: Platform): '24h' | '30d' {
  return takesSamples(platform) || isWholeLake(platform) ? '30d' : '24h';
}

/** What a platform's sparklines draw, for the notes under them. Null until they have been read. */
export function plottedIn(
  platformKey: PlatformKey,
  lines: readonly Observations[],
  collection: CollectionScope = {},
): Plotted | null {
  const series = lines.map(({ name }) => ({ platformKey, name }));
  return lines[0] ? { ...collection, series, range: lines[0].range, hidden: HIDDEN_BY_DEFAULT } : null;
}

interface SparklineProps {
  observations: Observations | undefined;
  series: Series;
}

export function Sparkline({ observations, series }: SparklineProps): ReactElement {
  const styles = useStyles();
  const fullTurn = fullTurnOf(series);
  return (
    <svg className={styles.svg} viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden>
      {observations && (
        <path
          className={styles.line}
          d={pathOf(observations, fullTurn)}
          strokeWidth={fullTurn ? 2.5 : 1.5}
          vectorEffect="non-scaling-stroke"
        />
      )}
    </svg>
  );
}

/** Bearings are dots on a fixed scale: a line would sweep across the chart at north. */
function pathOf(observations: Observations, fullTurn: number | null): string {
  const { range, flags } = observations;
  const isKept = (_: number, index: number): boolean => isShown(flags[index] ?? 0, HIDDEN_BY_DEFAULT);
  const [times, values] = [observations.times.filter(isKept), observations.values.filter(isKept)];
  const low = values.reduce((a, b) => Math.min(a, b), Infinity);
  const high = values.reduce((a, b) => Math.max(a, b), -Infinity);
  const runs = toRuns({ times, values }, (value) => {
    if (fullTurn) return compassDegrees(value, fullTurn) / 360;
    return high > low ? (value - low) / (high - low) : 0.5;
  });
  return (fullTurn ? runs.flat().map((point) => [point]) : runs)
    .map((run) => {
      const corners = run.map(({ x, y }) => {
        const across = ((x - range.start) / (range.end - range.start)) * WIDTH;
        return `${across.toFixed(1)} ${(HEIGHT - MARGIN - y * (HEIGHT - 2 * MARGIN)).toFixed(1)}`;
      });
      // The closing step of no length makes a lone point show as a dot.
      return `M${corners.join('L')}h0`;
    })
    .join('');
}
