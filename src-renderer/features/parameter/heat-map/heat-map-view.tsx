import { makeStyles } from '@fluentui/react-components';
import { useCallback, useMemo, useRef, useState, type ReactElement } from 'react';
import { bandOf } from '#shared/charts/heat-map/bands.ts';
import { fieldOf, profileAt, type Field } from '#shared/charts/heat-map/field.ts';
import { describeField, fieldTitle } from '#shared/charts/heat-map/text.ts';
import { formatNumber } from '#shared/domain/series/format-reading.ts';
import { clamp } from '#shared/units/numbers.ts';
import { usePlotFetch } from '#renderer/data/observations.ts';
import { useUnitSystem } from '#renderer/data/preferences.ts';
import { formatMoment, formatRange } from '#renderer/ui/chart/time-ticks.ts';
import { useColumns } from '#renderer/ui/chart/use-plot.ts';
import { MOBILE, useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { ColumnCursor } from '#renderer/ui/figure/column-cursor.tsx';
import { AllFailed } from '../all-failed.tsx';
import { FigureFrame } from '../figure/figure-frame.tsx';
import { Figure, type Sheet } from '#renderer/ui/figure/figure.tsx';
import { usePicture } from '../figure/use-picture.ts';
import type { ViewProps } from '../page-state.ts';
import { useAnalysis } from '../use-analysis.ts';
import { ViewBar } from '../view-bar.tsx';
import { HeatMapFigure } from './heat-map-figure.tsx';
import { colorsOf, plotBox, withRoom } from './look.ts';

const VALUE_ROOM = 76;

const DOT_RADIUS = { least: 2, most: 4.5 };

/** The plot's share of the view's width. The labels and the profile take the rest. */
const PLOT_SHARE = 0.65;
const FEWEST_BINS = 200;

const useStyles = makeStyles({
  pair: {
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr) clamp(260px, 16vw, 520px)',
    gap: '0 16px',
    [MOBILE]: { gridTemplateColumns: 'minmax(0, 1fr)', gridAutoRows: '320px' },
  },
});

export function HeatMapView(props: ViewProps): ReactElement {
  const [common, units] = [useCommonStyles(), useUnitSystem()];
  const { platform, series, family } = props.subject;
  const [{ platformKey }, { period }] = [platform, props.state];
  const root = useRef<HTMLDivElement>(null);
  const width = Math.max(Math.round(useColumns(root) * PLOT_SHARE), FEWEST_BINS);
  const names = family.map(({ name }) => name);
  const read = useAnalysis('analysis.heatMap', { platformKey, names, period, width });
  const sensors = names.map((name) => ({ platformKey, name }));
  const fetching = usePlotFetch({ series: sensors, period }, !read.isPending);
  const source = { series: sensors, range: read.data?.range, fetching };

  const { data } = read;
  const field = useMemo(() => data && fieldOf(data, family, units), [data, family, units]);
  const notes =
    data && field ? [`${formatRange(data.range, 'local')}.`, ...describeField(data, field)] : undefined;
  const title = fieldTitle(series, field);
  usePicture(props, source, field ? { view: 'heat-map' } : null);

  return (
    <div ref={root} className={common.stack}>
      <ViewBar subject={props.subject} />
      <FigureFrame
        read={read}
        source={source}
        notes={notes}
        {...(data && data.failed > 0 && { empty: <AllFailed /> })}
      >
        {field && <MapAndProfile field={field} title={title} />}
      </FigureFrame>
    </div>
  );
}

function MapAndProfile({ field, title }: { field: Field; title: string }): ReactElement {
  const styles = useStyles();
  // A time, so that the cursor keeps its place while the bins change under it.
  const [time, setTime] = useState(NaN);
  const { span, step, bins, sensors } = field;
  const bin =
    time >= span.start && time < span.end
      ? Math.floor((time - span.start) / step)
      : Math.max(...sensors.map(({ values }) => values.findLastIndex((value) => !Number.isNaN(value))));
  const drawMap = useCallback((sheet: Sheet) => <HeatMapFigure field={field} {...sheet} />, [field]);
  const profile = describeProfile(field, bin);
  return (
    <div className={styles.pair}>
      <Figure description={`Heat map of ${title}`} draw={drawMap}>
        {(size) => (
          <ColumnCursor
            label="Time of the profile"
            box={plotBox(field, size)}
            count={bins}
            index={bin}
            text={profile}
            onMove={(index) => setTime(span.start + index * step)}
          />
        )}
      </Figure>
      <Figure
        description={`Profile of ${profile}`}
        draw={(sheet) => <ProfileFigure field={field} bin={bin} {...sheet} />}
      />
    </div>
  );
}

function formatIn({ unit }: Field, value: number): string {
  return Number.isNaN(value) ? 'no data' : `${formatNumber(value)} ${unit}`;
}

function momentOf({ span, step }: Field, bin: number): string {
  return formatMoment(span.start + bin * step, 'local');
}

function describeProfile(field: Field, bin: number): string {
  const readings = profileAt(field, bin).map(
    ({ sensor, value }) => `${sensor.titleIn(bin)} ${formatIn(field, value)}`,
  );
  return `${momentOf(field, bin)}: ${readings.join(', ')}`;
}

/** Plots one bin's values against depth, level with the heat map and over the range of its colors. */
function ProfileFigure(props: Sheet & { field: Field; bin: number }): ReactElement {
  const { field, bin, theme, ...size } = props;
  const { left, top, width, height } = plotBox(field, size);
  const [{ scale }, colors] = [field, colorsOf(field)];
  const room = width - VALUE_ROOM;
  const points = profileAt(field, bin).map(({ sensor, place, value }) => ({
    value,
    title: sensor.titleIn(bin),
    x: (room * (value - scale.low)) / (scale.count * scale.step),
    y: place * height,
  }));
  const radius = clamp(height / points.length / 2, DOT_RADIUS.least, DOT_RADIUS.most);
  const line = points.map(({ x, y }, index) =>
    Number.isNaN(x) ? '' : `${Number.isNaN(points[index - 1]?.value ?? NaN) ? 'M' : 'L'}${x} ${y}`,
  );
  return (
    <g dominantBaseline="central">
      <text x={6} y={11} fontWeight={600} fill={theme.colorNeutralForeground1}>
        Profile
      </text>
      <text x={6} y={28}>
        {momentOf(field, bin)}
      </text>
      <g transform={`translate(${left} ${top})`}>
        {withRoom(points).map(({ y, value, title }) => (
          <g key={y} transform={`translate(0 ${y})`} textAnchor="end">
            <path d={`M0 0H${room}`} stroke={theme.colorNeutralStroke2} />
            <text x={-8}>{title}</text>
            <text x={width} fill={theme.colorNeutralForeground1}>
              {formatIn(field, value)}
            </text>
          </g>
        ))}
        <path d={line.join('')} fill="none" stroke={theme.colorNeutralForeground2} strokeWidth={1.5} />
        {points.map(
          ({ x, y, value }, index) =>
            !Number.isNaN(x) && (
              <circle
                key={index}
                cx={x}
                cy={y}
                r={radius}
                fill={colors[bandOf(value, scale)]}
                stroke={theme.colorNeutralForeground2}
                strokeWidth={radius / DOT_RADIUS.most}
              />
            ),
        )}
      </g>
    </g>
  );
}
