import { makeStyles, tokens } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { formatsByZone } from '#shared/time/time-zones.ts';
import { across, HOURS, type Axis } from './axis.ts';

const useStyles = makeStyles({
  axis: { display: 'block', width: '100%', height: '44px' },
  day: { fontSize: '13px', fontWeight: 600, fill: tokens.colorNeutralForeground1 },
  hour: { fontSize: '11px', textAnchor: 'middle', fill: tokens.colorNeutralForeground3 },
  midnight: { stroke: tokens.colorNeutralStroke1 },
});

const longDay = formatsByZone(() => ({ weekday: 'long', month: 'short', day: 'numeric' }));
const shortDay = formatsByZone(() => ({ weekday: 'short' }));

interface StripAxisProps {
  axis: Axis;
  times: readonly number[];
  zone: string;
  isNarrow: boolean;
}

/** The days' names, and the hours under them. */
export function StripAxis({ axis, times, zone, isNarrow }: StripAxisProps): ReactElement {
  const styles = useStyles();
  const starts = [...new Set([0, ...axis.midnights])];
  return (
    <svg className={styles.axis}>
      {starts.map((start, index) => {
        const hours = (starts[index + 1] ?? HOURS) - start;
        const format = hours >= 18 && !isNarrow ? longDay : shortDay;
        return (
          <g key={start}>
            {start > 0 && (
              <line className={styles.midnight} x1={across(start)} x2={across(start)} y1={4} y2={24} />
            )}
            {hours >= (isNarrow ? 9 : 5) && (
              <text className={styles.day} x={across(start)} dx={start > 0 ? 6 : 0} y={18}>
                {format(zone).format(times[start])}
              </text>
            )}
          </g>
        );
      })}
      {axis.marks.map(({ hour, clock }) => (
        <text key={hour} className={styles.hour} x={across(hour)} y={38}>
          {`${clock % 12 || 12}${clock < 12 ? 'a' : 'p'}`}
        </text>
      ))}
    </svg>
  );
}
