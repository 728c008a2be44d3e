import type { ReactElement } from 'react';
import {
  classTitles,
  formatShare,
  sectorName,
  SECTOR_DEGREES,
  sum,
  totalOf,
} from '#shared/charts/rose-text.ts';
import { roundStep, sampleRamp } from '#shared/charts/scales.ts';
import type { WindRose } from '#shared/contract/calls/analysis.ts';
import { FIELD_LOOKS } from '#renderer/ui/map/forecast/fields.ts';
import type { Sheet } from '#renderer/ui/figure/figure.tsx';

/** Narrower than this, the legend goes below. */
const LEGEND_BESIDE = 620;
const LEGEND = { width: 150, row: 24, columnsBelow: 3 };
const LABEL_ROOM = 26;
const HUB = 27;
const PETAL_SHARE = 0.44;
/** The ramp's ends would be lost against a dark or a light page. */
const RAMP = FIELD_LOOKS.temperature.colors.slice(1, -1);

function pointAt(degrees: number, radius: number): { x: number; y: number } {
  const radians = (degrees * Math.PI) / 180;
  return { x: radius * Math.sin(radians), y: -radius * Math.cos(radians) };
}

function wedge(sector: number, inner: number, outer: number): string {
  const corner = (side: number, radius: number): string => {
    const { x, y } = pointAt((sector + side * PETAL_SHARE) * SECTOR_DEGREES, radius);
    return `${x.toFixed(2)} ${y.toFixed(2)}`;
  };
  const arc = (radius: number, side: number): string =>
    `A${radius.toFixed(2)} ${radius.toFixed(2)} 0 0 ${side > 0 ? 1 : 0} ${corner(side, radius)}`;
  return `M${corner(-1, outer)}${arc(outer, 1)}L${corner(1, inner)}${arc(inner, -1)}Z`;
}

/** Each petal's length is the share of all winds, calms included, that had its direction. */
export function RoseFigure({ rose, width, height, theme }: Sheet & { rose: WindRose }): ReactElement {
  const titles = classTitles(rose);
  const colors = sampleRamp(RAMP, titles.length);
  const total = totalOf(rose);
  const shares = rose.counts.map((counts) => (100 * sum(counts)) / total);
  const ringStep = roundStep(Math.max(...shares, 1) / 5);
  const rings = Array.from(
    { length: Math.ceil(Math.max(...shares, 1) / ringStep) },
    (_, i) => (i + 1) * ringStep,
  );

  const isBeside = width >= LEGEND_BESIDE;
  const columns = isBeside ? 1 : LEGEND.columnsBelow;
  const legendHeight = Math.ceil(titles.length / columns) * LEGEND.row;
  const size = isBeside ? Math.min(height, width - LEGEND.width) : Math.min(width, height - legendHeight);
  const left = (width - size - (isBeside ? LEGEND.width : 0)) / 2;
  const reach = size / 2 - LABEL_ROOM;
  const radiusOf = (share: number): number => HUB + ((reach - HUB) * share) / (rings.length * ringStep);
  // The rings are labeled along the gap between the two shortest neighbors.
  const room = shares.map((share, i) => Math.max(share, shares[(i + 1) % shares.length] ?? 0));
  const labelBearing = (room.indexOf(Math.min(...room)) + 0.5) * SECTOR_DEGREES;

  return (
    <g dominantBaseline="central">
      <g transform={`translate(${left + size / 2} ${size / 2})`} textAnchor="middle">
        <g fill="none" stroke={theme.colorNeutralStroke2}>
          {[0, ...rings].map((ring) => (
            <circle key={ring} r={radiusOf(ring)} />
          ))}
          {[0, 45, 90, 135, 180, 225, 270, 315].map((bearing) => (
            <path key={bearing} d={`M0 ${-HUB}V${-reach}`} transform={`rotate(${bearing})`} />
          ))}
        </g>
        {rose.counts.map((counts, sector) => (
          <g key={sector}>
            {counts.map((count, index) => {
              const [inner = 0, outer = 0] = [index, index + 1].map((end) =>
                radiusOf((100 * sum(counts.slice(0, end))) / total),
              );
              return (
                count > 0 && (
                  <path key={index} d={wedge(sector, inner, outer)} fill={colors[index]}>
                    <title>{`${sectorName(sector)}, ${titles[index] ?? ''}: ${formatShare(count, total)}`}</title>
                  </path>
                )
              );
            })}
            {sector % 2 === 0 && (
              <text
                {...pointAt(sector * SECTOR_DEGREES, reach + 14)}
                fontWeight={sector % 4 === 0 ? 600 : 400}
              >
                {sectorName(sector)}
              </text>
            )}
          </g>
        ))}
        <g fontSize={10.5} stroke={theme.colorNeutralBackground1} strokeWidth={3} paintOrder="stroke">
          {rings.map((ring) => (
            <text key={ring} {...pointAt(labelBearing, radiusOf(ring))}>{`${Number(ring.toFixed(1))}%`}</text>
          ))}
        </g>
        {rose.unit !== null && (
          <g fontSize={11}>
            <text y={-7}>Calm</text>
            <text y={7} fontWeight={600} fill={theme.colorNeutralForeground1}>
              {formatShare(rose.calm, total)}
            </text>
          </g>
        )}
      </g>
      <g
        transform={
          isBeside ? `translate(${left + size + 24} ${(size - legendHeight) / 2})` : `translate(6 ${size})`
        }
      >
        {titles.map((title, index) => (
          <g
            key={title}
            transform={`translate(${((index % columns) * width) / columns} ${Math.floor(index / columns) * LEGEND.row})`}
          >
            <rect y={6} width={12} height={12} rx={3} fill={colors[index]} />
            <text x={18} y={12} fill={theme.colorNeutralForeground2}>
              {title}
            </text>
          </g>
        ))}
      </g>
    </g>
  );
}
