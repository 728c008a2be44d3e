// The stories' pictures for a `ChildCard`, each 160 wide and 100 high.
import type { ReactElement } from 'react';
import { Child, CHILD_HEIGHT, COAT, LAND, WATER } from '../../children/pictures.tsx';
import { INK } from '../../look.ts';

export function HundredSquares({ white }: { white: number }): ReactElement {
  return (
    <>
      {Array.from({ length: 100 }, (_, index) => (
        <rect
          key={index}
          x={35.5 + 9 * (index % 10)}
          y={5.5 + 9 * Math.floor(index / 10)}
          width={8}
          height={8}
          rx={1}
          fill={index < white ? INK.bright : WATER}
        />
      ))}
    </>
  );
}

/** The water against its usual mark, with a child on a dock for scale. `rise` is in meters. */
export function MarkOnPost({ rise }: { rise: number }): ReactElement {
  const scale = Math.min(40, 18 / Math.abs(rise));
  const mark = 76;
  return (
    <>
      <rect y={mark - rise * scale} width={160} height={100} fill={WATER} />
      <path d="M96 52H160V58H150V100H142V58H110V100H102V58H96z" fill={LAND} />
      <path d={`M6 ${mark}H110`} stroke={INK.bright} strokeWidth={2.5} strokeDasharray="5 4" />
      <Child x={128} y={52} height={CHILD_HEIGHT * scale} />
    </>
  );
}

/** The sun over warm water, which lies on cold. */
export function WarmOnCold(): ReactElement {
  return (
    <>
      <circle cx={128} cy={16} r={10} fill={INK.caution} />
      <path d="M0 34q10-7 20 0t20 0t20 0t20 0t20 0t20 0t20 0t20 0V100H0z" fill={COAT} />
      <rect y={60} width={160} height={40} fill={WATER} />
      <path d="M0 60H160" stroke={INK.bright} strokeWidth={3} />
      <path d="M52 81q16-14 36-2l12-8v20l-12-8q-20 12-36-2z" fill={INK.bright} />
      <circle cx={62} cy={79} r={1.8} fill={INK.night} />
    </>
  );
}
