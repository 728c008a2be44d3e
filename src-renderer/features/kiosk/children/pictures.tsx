// Pictures for a `ChildCard`, each 160 wide and 100 high.
import type { ReactElement } from 'react';
import { clamp } from '#shared/units/numbers.ts';
import { INK } from '../look.ts';

/** Meters, at about seven years old. */
export const CHILD_HEIGHT = 1.2;
/** Celsius. */
export const BATH = 37;

const GROUND = 92;
export const [WATER, COAT, LAND] = ['#2f8fcb', '#ff9d6e', '#3d5568'];
const LINES = { fill: 'none', strokeLinecap: 'round', strokeLinejoin: 'round' } as const;

/** A child who stands with their feet at `x` and `y`, to give the scale of something beside them. */
export function Child({ x, y, height }: { x: number; y: number; height: number }): ReactElement {
  return (
    <g transform={`translate(${x} ${y}) scale(${height / 100})`}>
      <path d="M-7-40V-4M7-40V-4" {...LINES} stroke={INK.soft} strokeWidth={9} />
      <path d="M-11-68L-21-44M11-68L24-78L28-92" {...LINES} stroke={COAT} strokeWidth={8} />
      <rect x={-14} y={-74} width={28} height={39} rx={8} fill={COAT} />
      <circle cy={-88} r={12} fill={INK.bright} />
    </g>
  );
}

/** A wave from trough to crest, and a child on land, to one scale. */
export function WaveBesideChild({ meters }: { meters: number }): ReactElement {
  const scale = 84 / Math.max(meters, CHILD_HEIGHT * 1.1);
  const crest = GROUND - meters * scale;
  return (
    <>
      <path
        d={`M0 ${GROUND}C30 ${GROUND} 30 ${crest} 54 ${crest}S78 ${GROUND} 106 ${GROUND}V100H0Z`}
        fill={WATER}
      />
      <rect x={104} y={GROUND} width={56} height={8} fill={LAND} />
      <Child x={130} y={GROUND} height={CHILD_HEIGHT * scale} />
      <path d={`M54 ${crest}H156`} stroke={INK.accent} strokeWidth={1.5} strokeDasharray="4 3" />
    </>
  );
}

/** A drop at its place on a scale that runs from an ice cube to a bathtub. */
export function BetweenIceAndBath({ celsius }: { celsius: number }): ReactElement {
  const [left, right] = [24, 132];
  const x = left + (right - left) * clamp(celsius / BATH, 0, 1);
  return (
    <>
      <path d={`M${left} 48H78`} {...LINES} stroke={INK.accent} strokeWidth={6} />
      <path d={`M78 48H${right}`} {...LINES} stroke={COAT} strokeWidth={6} />
      <path d={`M${x} 6c5 9 11 14 11 22a11 11 0 0 1-22 0c0-8 6-13 11-22`} fill={WATER} />
      <circle cx={x} cy={48} r={6} fill={INK.bright} />
      <path d="M24 61l15 7v17l-15 8l-15-8V68z" fill={INK.accent} />
      <path d="M10 68l14 7l14-7M24 75v17" {...LINES} stroke={INK.bright} strokeWidth={1.5} />
      <path d="M110 75h44v4a11 11 0 0 1-11 11h-22a11 11 0 0 1-11-11z" fill={COAT} />
      <path d="M150 75V64a4 4 0 0 0-8 0M119 90v3M145 90v3" {...LINES} stroke={COAT} strokeWidth={3} />
      <path d="M118 70h0M126 67h0M133 70h0" {...LINES} stroke={INK.bright} strokeWidth={6} />
    </>
  );
}

/** `lift` runs from 0, when it hangs, to 1, when it stands straight out. */
export function Flag({ lift }: { lift: number }): ReactElement {
  const [width, drop] = [16 + 50 * lift, 36 * (1 - lift)];
  const edge = (way: number): string => {
    const [x, y] = [(way * width) / 2, (way * drop) / 2];
    return `q${x / 2} ${y / 2 - 7 * way} ${x} ${y}t${x} ${y}`;
  };
  return (
    <>
      <rect y={GROUND} width={160} height={8} fill={LAND} />
      <path d={`M70 12${edge(1)}v30${edge(-1)}z`} fill={INK.accent} />
      <path d={`M70 8V${GROUND}`} {...LINES} stroke={INK.bright} strokeWidth={3} />
      <Child x={36} y={GROUND} height={48} />
    </>
  );
}

/** Afloat, or standing on the shore beside the lake. */
export function Buoy({ isAshore }: { isAshore: boolean }): ReactElement {
  return (
    <>
      <g transform={isAshore ? 'translate(92 72)' : 'translate(80 86) rotate(-6)'}>
        <path d="M-12-20L-5-52H5L12-20M-9-35H9M0-52v-7" {...LINES} stroke={INK.bright} strokeWidth={3} />
        <circle cy={-61} r={4} fill={COAT} />
        <path d="M-24-20h48v8l-10 12h-28l-10-12z" fill={INK.caution} />
      </g>
      <path d="M0 78q10-7 20 0t20 0t20 0t20 0t20 0t20 0t20 0t20 0V100H0z" fill={WATER} />
      {isAshore && <path d="M34 100L62 72H160V100z" fill={LAND} />}
      {isAshore && <Child x={138} y={72} height={40} />}
    </>
  );
}
