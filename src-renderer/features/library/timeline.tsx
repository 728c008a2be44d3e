import { makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import type { CSSProperties, ReactElement } from 'react';
import type { Holding } from '#shared/domain/downloads.ts';
import { daysOf, type TimeRange } from '#shared/time/time.ts';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';

type Stage = Holding['spans'][number]['stage'];

const STAGE_TITLES: Record<Stage, string> = {
  final: 'From the archive',
  provisional: 'Provisional, from the API',
};
const MOST_TICKS = 6;
const STEP_MONTHS = [1, 2, 3, 6, 12, 24, 60, 120, 240, 600];
const monthFormat = new Intl.DateTimeFormat('en-US', { month: 'short', timeZone: 'UTC' });

const useStyles = makeStyles({
  track: {
    position: 'relative',
    height: '14px',
    borderRadius: '4px',
    overflow: 'hidden',
    backgroundColor: tokens.colorNeutralBackground3,
  },
  span: { position: 'absolute', insetBlock: 0, minWidth: '3px' },
  final: { backgroundColor: tokens.colorBrandForeground1 },
  // Stripes as well as a paler color.
  provisional: {
    backgroundImage: `repeating-linear-gradient(135deg, ${tokens.colorBrandStroke1} 0 2px, ${tokens.colorBrandBackground2} 2px 5px)`,
  },
  axis: { position: 'relative', height: '16px' },
  tick: { position: 'absolute', transform: 'translateX(-50%)' },
  swatch: { display: 'inline-block', width: '18px', height: '10px', marginRight: '6px', borderRadius: '2px' },
});

function percentOf(time: number, { start, end }: TimeRange): number {
  return (100 * (time - start)) / (end - start);
}

/** Every row is drawn against the same `scale`, so that platforms can be compared. */
export function Timeline({ spans, scale }: { spans: Holding['spans']; scale: TimeRange }): ReactElement {
  const styles = useStyles();
  const describe = (span: Holding['spans'][number]): string =>
    `${STAGE_TITLES[span.stage]}: ${daysOf(span).join(' to ')}`;
  const place = ({ start, end }: TimeRange): CSSProperties => ({
    right: `${100 - percentOf(end, scale)}%`,
    width: `${percentOf(end, scale) - percentOf(start, scale)}%`,
  });
  return (
    <div role="img" aria-label={spans.map(describe).join('. ') || 'Nothing held'} className={styles.track}>
      {spans.map((span) => (
        <div
          key={`${span.stage} ${span.start}`}
          title={describe(span)}
          className={mergeClasses(styles.span, styles[span.stage])}
          style={place(span)}
        />
      ))}
    </div>
  );
}

export function TimelineAxis({ scale }: { scale: TimeRange }): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const monthOf = (time: number): number =>
    new Date(time).getUTCFullYear() * 12 + new Date(time).getUTCMonth();
  const [first, last] = [monthOf(scale.start) + 1, monthOf(scale.end)];
  const step = STEP_MONTHS.find((months) => (last - first) / months < MOST_TICKS) ?? Infinity;
  const months = Array.from({ length: last - first + 1 }, (_, index) => first + index).filter(
    (month) => month % step === 0,
  );
  return (
    <div className={mergeClasses(common.caption, styles.axis)} aria-hidden>
      {months.map((month) => {
        const time = Date.UTC(Math.floor(month / 12), month % 12);
        return (
          <span key={month} className={styles.tick} style={{ left: `${percentOf(time, scale)}%` }}>
            {month % 12 === 0 ? month / 12 : monthFormat.format(time)}
          </span>
        );
      })}
    </div>
  );
}

export function TimelineKey(): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  return (
    <div className={mergeClasses(common.row, common.caption)}>
      {(Object.keys(STAGE_TITLES) as Stage[]).map((stage) => (
        <span key={stage}>
          <span className={mergeClasses(styles.swatch, styles[stage])} />
          {STAGE_TITLES[stage]}
        </span>
      ))}
    </div>
  );
}
