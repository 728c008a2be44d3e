import type { ReactElement } from 'react';
import { cellsOf, placeLevels } from '#shared/charts/heat-map/bands.ts';
import { profileAt, type Field } from '#shared/charts/heat-map/field.ts';
import type { Line } from '#shared/charts/heat-map/lines.ts';
import { multiplesWithin, roundStep } from '#shared/charts/scales.ts';
import { formatTick, timeTicks, zoneTitle } from '#renderer/ui/chart/time-ticks.ts';
import { fractionOf } from '#renderer/ui/chart/view-range.ts';
import type { Sheet } from '#renderer/ui/figure/figure.tsx';
import { colorsOf, plotBox, withRoom } from './look.ts';

const PIXELS_PER_TICK = 84;
const LEGEND = { width: 340, height: 10, unitRoom: 48 };
const KEY = { width: 112, sample: 22, above: 11 };

const round = (pixels: number): number => Math.round(pixels * 100) / 100;

/** A path for each band of the scale. */
function bandPaths(field: Field, width: number, height: number): string[] {
  const paths = Array.from({ length: field.scale.count }, () => '');
  for (let bin = 0; bin < field.bins; bin++) {
    const [left, right] = [round((bin * width) / field.bins), round(((bin + 1) * width) / field.bins)];
    const profile = profileAt(field, bin);
    const levels = placeLevels(
      profile.map(({ place }) => place * height),
      field.isToScale,
      height,
    );
    const values = profile.map(({ value }) => value);
    for (const { band, top, bottom } of cellsOf(values, levels, field.scale, field.isToScale))
      paths[band] = `${paths[band] ?? ''}M${left} ${round(top)}H${right}V${round(bottom)}H${left}z`;
  }
  return paths;
}

/** Through the middle of each bin, and to the edges of those beside a gap, so that a lone bin shows. */
function strandPath(places: Float64Array, width: number, height: number): string {
  const steps = Array.from(places, (place, bin) => {
    if (Number.isNaN(place)) return '';
    const point = (along: number): string =>
      `${round(((bin + along) * width) / places.length)} ${round(place * height)}`;
    const isGap = (other: number): boolean => Number.isNaN(places[other] ?? NaN);
    return `${isGap(bin - 1) ? `M${point(0)}` : ''}L${point(0.5)}${isGap(bin + 1) ? `L${point(1)}` : ''}`;
  });
  return steps.join('');
}

/** Dark on a light edge, which shows on every color of the map and in either theme. */
function Stroke({ path, line: { isDashed } }: { path: string; line: Line }): ReactElement {
  return (
    <g fill="none" strokeLinejoin="round">
      <path d={path} stroke="#fff" strokeOpacity={0.7} strokeWidth={isDashed ? 2 : 3} />
      <path
        d={path}
        stroke="#111"
        strokeWidth={isDashed ? 1 : 1.5}
        strokeDasharray={isDashed ? '3 3' : undefined}
      />
    </g>
  );
}

export function HeatMapFigure({ field, theme, ...size }: Sheet & { field: Field }): ReactElement {
  const { left, top, width, height } = plotBox(field, size);
  const [{ span, marks }, colors] = [field, colorsOf(field)];
  return (
    <g transform={`translate(${left} ${top})`} dominantBaseline="central">
      <g transform={`translate(0 ${6 - top})`}>
        <Legend field={field} width={Math.min(LEGEND.width, width - LEGEND.unitRoom)} />
      </g>
      <g shapeRendering="crispEdges">
        {bandPaths(field, width, height).map(
          (path, band) => path && <path key={band} d={path} fill={colors[band]} />,
        )}
        <rect width={width} height={height} fill="none" stroke={theme.colorNeutralStroke1} />
      </g>
      {field.lines.map((line, index) => (
        <g key={line.label} aria-label={line.label}>
          <Stroke
            line={line}
            path={line.strands.map((places) => strandPath(places, width, height)).join('')}
          />
          <g transform={`translate(${index * KEY.width} ${-KEY.above})`}>
            <Stroke line={line} path={`M0 0H${KEY.sample}`} />
            <text x={KEY.sample + 6}>{line.label}</text>
          </g>
        </g>
      ))}
      {withRoom(marks.map(({ place, title }) => ({ y: place * height, title }))).map(({ y, title }) => (
        <g key={y} transform={`translate(0 ${y})`}>
          <path d="M-4 0H0" stroke={theme.colorNeutralForeground3} />
          <text x={-8} textAnchor="end">
            {title}
          </text>
        </g>
      ))}
      <g transform={`translate(0 ${height})`} textAnchor="middle">
        {timeTicks(span, width / PIXELS_PER_TICK, 'local').map((time) => {
          const x = fractionOf(span, time) * width;
          return (
            <g key={time}>
              <path d={`M${x} 0v4`} stroke={theme.colorNeutralForeground3} />
              <text x={Math.min(x, width - 16)} y={15}>
                {formatTick(time, 'local')}
              </text>
            </g>
          );
        })}
        <text x={width / 2} y={35}>
          {zoneTitle(span, 'local')}
        </text>
      </g>
    </g>
  );
}

function Legend({ field, width }: { field: Field; width: number }): ReactElement {
  const [{ scale, unit }, colors] = [field, colorsOf(field)];
  const range = scale.count * scale.step;
  const bandWidth = width / scale.count;
  return (
    <>
      {colors.map((color, band) => (
        <rect key={band} x={band * bandWidth} width={bandWidth + 0.5} height={LEGEND.height} fill={color} />
      ))}
      {multiplesWithin(scale.low, scale.low + range, roundStep((range * 40) / width)).map((value) => (
        <text
          key={value}
          x={((value - scale.low) / range) * width}
          y={LEGEND.height + 11}
          textAnchor="middle"
        >
          {value}
        </text>
      ))}
      <text x={width + 8} y={LEGEND.height / 2} fontWeight={600}>
        {unit}
      </text>
    </>
  );
}
