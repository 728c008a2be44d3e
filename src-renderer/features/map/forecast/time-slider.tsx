import { makeStyles, Slider, tokens } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { FRAME_STEP } from '#shared/domain/forecast.ts';
import { dayStarts, formatsByZone } from '#shared/time/time-zones.ts';
import { useTimeZone } from '#renderer/data/preferences.ts';
import { formatLocalTime } from '#renderer/ui/hooks/local-time.ts';
import type { Timeline } from './use-forecast.ts';

/** A day needs this much of the slider to be named. */
const ROOM_FOR_NAME = 0.18;

const useStyles = makeStyles({
  root: { display: 'grid', flex: 1, minWidth: 0 },
  slider: { minWidth: 0, minHeight: '20px' },
  // The rail is inset by half the thumb.
  days: { position: 'relative', height: '14px', marginInline: '8px' },
  day: {
    position: 'absolute',
    paddingLeft: '4px',
    borderLeft: `1px solid ${tokens.colorNeutralStroke1}`,
    fontSize: '11px',
    lineHeight: '14px',
    whiteSpace: 'nowrap',
    color: tokens.colorNeutralForeground3,
  },
  present: {
    position: 'absolute',
    top: '-15px',
    width: '2px',
    height: '10px',
    marginLeft: '-1px',
    backgroundColor: tokens.colorNeutralForeground2,
  },
});

const dayName = formatsByZone(() => ({ weekday: 'short' }));
const dayNumber = formatsByZone(() => ({ day: 'numeric' }));

export function TimeSlider({ timeline }: { timeline: Timeline }): ReactElement {
  const { first, present, last, time, moveTo } = timeline;
  const styles = useStyles();
  const along = (moment: number): number => (moment - first) / (last - first);
  const zone = useTimeZone();
  const starts = dayStarts(first, last, zone);
  return (
    <div className={styles.root}>
      <div className={styles.days} aria-hidden style={{ order: 1 }}>
        <span className={styles.present} style={{ left: `${along(present) * 100}%` }} />
        {starts
          .filter((start, index) => along(starts[index + 1] ?? last) - along(start) > ROOM_FOR_NAME)
          .map((start) => (
            <span key={start} className={styles.day} style={{ left: `${along(start) * 100}%` }}>
              {dayName(zone).format(start)} {dayNumber(zone).format(start)}
            </span>
          ))}
      </div>
      <Slider
        size="small"
        className={styles.slider}
        aria-label="Forecast time"
        aria-valuetext={formatLocalTime(time)}
        min={(first - present) / FRAME_STEP}
        max={(last - present) / FRAME_STEP}
        value={(time - present) / FRAME_STEP}
        onChange={(_, { value }) => moveTo(present + value * FRAME_STEP)}
      />
    </div>
  );
}
