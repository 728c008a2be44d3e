import type { ReactElement } from 'react';
import { formatNumber } from '#shared/domain/format-reading.ts';
import { formatMoment } from '#renderer/ui/chart/time-ticks.ts';
import type { Sheet } from '../figure/figure.tsx';
import { bandOf } from './bands.ts';
import { plotBox, profileAt, withRoom, type Field } from './field.ts';

const VALUE_ROOM = 76;
const DOT_RADIUS = { least: 2, most: 4.5 };

function formatIn({ unit }: Field, value: number): string {
  return Number.isNaN(value) ? 'no data' : `${formatNumber(value)} ${unit}`;
}

function momentOf({ span, step }: Field, bin: number): string {
  return formatMoment(span.start + bin * step, 'local');
}

export function describeProfile(field: Field, bin: number): string {
  const readings = profileAt(field, bin).map(
    ({ sensor, value }) => `${sensor.titleIn(bin)} ${formatIn(field, value)}`,
  );
  return `${momentOf(field, bin)}: ${readings.join(', ')}`;
}

/** Plots one bin's values against depth, level with the heat map and over the range of its colors. */
export function ProfileFigure(props: Sheet & { field: Field; bin: number }): ReactElement {
  const { field, bin, theme, ...size } = props;
  const { left, top, width, height } = plotBox(field, size);
  const { scale, colors } = field;
  const room = width - VALUE_ROOM;
  const points = profileAt(field, bin).map(({ sensor, place, value }) => ({
    value,
    title: sensor.titleIn(bin),
    x: (room * (value - scale.low)) / (scale.count * scale.step),
    y: place * height,
  }));
  const radius = Math.min(Math.max(height / points.length / 2, DOT_RADIUS.least), DOT_RADIUS.most);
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
