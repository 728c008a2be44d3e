import { Chart, Filler, LinearScale, LineElement, PointElement, Tooltip, type ChartData } from 'chart.js';
import { useMemo, type ReactElement } from 'react';
import { Line } from 'react-chartjs-2';
import { bearingSense } from '#shared/directions.ts';
import type { Observations, Series } from '#shared/model.ts';
import { plural } from '#shared/text.ts';
import { converter } from '#shared/units/convert.ts';
import { useUnitSystem } from '#renderer/data/preferences.ts';
import { toRuns, type PlotPoint } from '#renderer/ui/plot-points.ts';
import { useTheme } from '#renderer/ui/theme.ts';
import { chartOptions } from './chart-options.ts';

Chart.register(LinearScale, LineElement, PointElement, Filler, Tooltip);

/** With no more points than this, each is marked: they are samples more than a line. */
const MARKED_POINTS = 60;
const FAINT = '1a';

export function SeriesChart({
  series,
  observations,
}: {
  series: Series;
  observations: Observations;
}): ReactElement {
  const [units, theme] = [useUnitSystem(), useTheme()];
  const { range, times } = observations;

  const data = useMemo((): ChartData<'line', PlotPoint[]> => {
    const runs = toRuns(observations, converter(series.units.canonical.id, series.units[units].id));
    // A line between bearings would sweep across the chart at north, and a profile has many values at a time.
    const isDots = bearingSense(series.standardName) !== null || series.profiling;
    const isSparse = observations.times.length <= MARKED_POINTS;
    const radiusIn = (run: PlotPoint[]): number => (isSparse ? 2.5 : isDots || run.length === 1 ? 1.5 : 0);
    const color = theme.colorBrandForeground1;
    return {
      datasets: [
        {
          // NaN after each run breaks the line.
          data: runs.flatMap((run) => [...run, { x: run.at(-1)?.x ?? NaN, y: NaN }]),
          pointRadius: runs.flatMap((run) => Array<number>(run.length + 1).fill(radiusIn(run))),
          showLine: !isDots,
          // Room for a whole dot at the edge.
          clip: 6,
          fill: !isDots && 'start',
          borderColor: color,
          borderWidth: 1.75,
          borderJoinStyle: 'round',
          backgroundColor: color + FAINT,
          pointBackgroundColor: color,
          pointBorderWidth: 0,
          pointHoverRadius: 5,
        },
      ],
    };
  }, [observations, series, units, theme]);
  const options = useMemo(() => chartOptions({ series, range, units, theme }), [series, range, units, theme]);

  return (
    <Line
      data={data}
      options={options}
      aria-label={`Chart of ${series.title}, ${plural(times.length, 'value')}`}
    />
  );
}
