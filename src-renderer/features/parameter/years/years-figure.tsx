import type { ReactElement } from 'react';
import type { Years } from '#shared/contract/calls/analysis.ts';
import { DAY } from '#shared/time/time.ts';
import type { Converter } from '#shared/units/systems.ts';
import { extentOf, multiplesWithin, roundStep } from '#renderer/ui/chart/scales.ts';
import { MONTH_TITLES } from '#renderer/ui/controls/month-titles.ts';
import type { Box, Sheet, Size } from '../figure/figure.tsx';

const MARGINS = { left: 52, top: 40, right: 6, bottom: 24 };
const NARROW = 420;
const BAND_OPACITY = 0.2;

interface YearsFigureProps extends Sheet {
  years: Years;
  /** From the canonical unit to `unit`. */
  convert: Converter;
  unit: string;
}

export function yearsBox({ width, height }: Size): Box {
  const { left, top, right, bottom } = MARGINS;
  return { left, top, width: width - left - right, height: height - top - bottom };
}

/** The days that have a value, as unbroken runs. */
function runsOf(column: Float64Array): number[][] {
  const runs: number[][] = [];
  column.forEach((value, day) => {
    if (Number.isNaN(value)) return;
    if (Number.isNaN(column[day - 1] ?? NaN)) runs.push([]);
    runs.at(-1)?.push(day);
  });
  return runs;
}

export function YearsFigure({ years, convert, unit, theme, ...size }: YearsFigureProps): ReactElement {
  const { left, top, width, height } = yearsBox(size);
  const { year, means, low, median, high } = years;
  const [min, max] = extentOf([means, low, high].map((column) => column.map(convert))) ?? [0, 1];
  const step = roundStep((max - min) / 8);
  const [floor, ceiling] = [Math.floor(min / step) * step, Math.ceil(max / step) * step];
  const xOf = (day: number): number => (day / means.length) * width;
  const yOf = (value: number): number => ((ceiling - value) / (ceiling - floor)) * height;
  const through = (column: Float64Array, days: number[]): string =>
    days
      .map((day) => `${xOf(day + 0.5).toFixed(1)} ${yOf(convert(column[day] ?? NaN)).toFixed(1)}`)
      .join('L');
  // The stub makes a dot of a day that stands alone.
  const lineOf = (column: Float64Array): string =>
    runsOf(column)
      .map((days) => `M${through(column, days)}h0`)
      .join('');
  const band = runsOf(low)
    .map((days) => `M${through(low, days)}L${through(high, days.toReversed())}z`)
    .join('');

  const looks = {
    band: { fill: theme.colorNeutralForeground3, opacity: BAND_OPACITY },
    median: { fill: 'none', stroke: theme.colorNeutralForeground3, strokeWidth: 1.25 },
    own: { fill: 'none', stroke: theme.colorBrandForeground1, strokeWidth: width < NARROW ? 1.5 : 2.25 },
  };
  return (
    <g
      transform={`translate(${left} ${top})`}
      dominantBaseline="central"
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      <g transform="translate(0 -28)" fill={theme.colorNeutralForeground2}>
        <text x={-8} textAnchor="end" fontWeight={600}>
          {unit}
        </text>
        <path d="M4 0h14" {...looks.own} />
        <text x={24}>{year}</text>
        {band && (
          <>
            <path d="M66 0h14" {...looks.median} />
            <text x={86}>Median</text>
            <path d="M142 -5h14v10h-14z" {...looks.band} />
            <text x={162}>
              {width < NARROW ? '10th to 90th' : '10th to 90th percentile of earlier years'}
            </text>
          </>
        )}
      </g>
      {multiplesWithin(floor, ceiling, step).map((value) => (
        <g key={value} transform={`translate(0 ${yOf(value)})`}>
          <path d={`M0 0H${width}`} stroke={theme.colorNeutralStroke2} />
          <text x={-8} textAnchor="end">
            {value}
          </text>
        </g>
      ))}
      {MONTH_TITLES.map((name, month) => (
        <g key={name} transform={`translate(${xOf((Date.UTC(year, month) - Date.UTC(year, 0)) / DAY)} 0)`}>
          <path d={`M0 0V${height}`} stroke={theme.colorNeutralStroke2} />
          <text x={xOf(15)} y={height + 14} textAnchor="middle">
            {width < NARROW ? name.charAt(0) : name}
          </text>
        </g>
      ))}
      <path d={band} {...looks.band} />
      <path d={lineOf(median)} {...looks.median} />
      <path d={lineOf(means)} {...looks.own} />
    </g>
  );
}
