import { makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import { useRef, useState, type KeyboardEvent, type PointerEvent, type ReactElement } from 'react';
import {
  hasLimits,
  LIMITED_ROWS,
  limitIn,
  spellsOf,
  type Limits,
  type Verdict,
} from '#shared/domain/place/place-limits.ts';
import { HOURS_BACK, PLACE_ROWS, ROW_UNITS, type Outlook } from '#shared/domain/place/place.ts';
import { clamp } from '#shared/units/numbers.ts';
import { useNow } from '#renderer/ui/hooks/local-time.ts';
import { useFromWidth } from '#renderer/ui/hooks/resize.ts';
import { MOBILE, useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { across, axisOf, HOURS } from './axis.ts';
import { useRowLooks, valueAt } from './rows.ts';
import { StripAxis } from './strip-axis.tsx';
import { StripRow } from './strip-row.tsx';
import { formatHour, VERDICTS } from './wording.ts';

/** In pixels. A narrower strip has room for a number only every six hours. */
const ROOMY = 620;
const BAND = '8px';
const HATCHING = `repeating-linear-gradient(135deg, ${tokens.colorNeutralStrokeAccessible} 0 1px, transparent 1px ${3 * Math.SQRT2}px)`;

const useStyles = makeStyles({
  card: { gap: '8px', padding: '14px 18px', [MOBILE]: { padding: '12px 8px' } },
  header: { justifyContent: 'space-between', rowGap: '2px' },
  strip: {
    position: 'relative',
    cursor: 'crosshair',
    userSelect: 'none',
    touchAction: 'pan-y',
    forcedColorAdjust: 'none',
    color: tokens.colorNeutralForeground1,
    backgroundColor: tokens.colorNeutralBackground1,
    ':focus-visible': { outline: `2px solid ${tokens.colorStrokeFocus2}`, outlineOffset: '3px' },
  },
  rows: { position: 'relative', paddingTop: '22px', borderBottom: `1px solid ${tokens.colorNeutralStroke2}` },
  column: { position: 'absolute', top: 0, bottom: 0, boxSizing: 'border-box' },
  past: { left: 0, backgroundColor: tokens.colorNeutralBackground3 },
  midnight: { borderLeft: `1px solid ${tokens.colorNeutralStroke2}` },
  cursor: { borderLeft: `1px solid ${tokens.colorNeutralStrokeAccessible}` },
  now: { borderLeft: `2px solid ${tokens.colorBrandBackground}`, marginLeft: '-1px' },
  nowTag: {
    position: 'absolute',
    top: '2px',
    right: 0,
    padding: '0 6px',
    borderRadius: '9px 0 0 9px',
    fontSize: '11px',
    lineHeight: '18px',
    fontWeight: 600,
    color: tokens.colorNeutralForegroundOnBrand,
    backgroundColor: tokens.colorBrandBackground,
  },
  usable: {
    borderTop: `${BAND} solid ${tokens.colorPaletteGreenBackground3}`,
    backgroundColor: `color-mix(in srgb, ${tokens.colorPaletteGreenBackground3} 11%, transparent)`,
  },
  unchecked: { borderTop: `${BAND} dotted ${tokens.colorNeutralStrokeAccessible}` },
  warned: {
    borderTop: `${BAND} double ${tokens.colorPaletteDarkOrangeBorderActive}`,
    backgroundColor: `color-mix(in srgb, ${tokens.colorPaletteDarkOrangeBackground3} 11%, transparent)`,
  },
  old: { filter: 'saturate(0.3)' },
  unknown: { height: BAND, backgroundImage: HATCHING },
  legend: {
    gap: '4px 16px',
    listStyle: 'none',
    padding: 0,
    '& li': { display: 'flex', alignItems: 'center', gap: '6px' },
  },
  key: { width: '20px', forcedColorAdjust: 'none' },
  measuredKey: { borderTop: `2px solid ${tokens.colorNeutralForeground2}` },
  forecastKey: { borderTop: `2px dashed ${tokens.colorBrandForeground1}` },
  limitKey: { borderTop: `2px dotted ${tokens.colorPaletteRedBorder2}` },
});

const SHADED = ['usable', 'unchecked', 'warned', 'unknown'] as const;

const KEY_STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -6,
  PageUp: 6,
  Home: -HOURS,
  End: HOURS,
};

interface StripProps {
  outlook: Outlook;
  limits: Limits;
  verdicts: readonly (Verdict | null)[];
}

/** The last day and the next two. It is a slider over the hours, whose value a screen reader says in full. */
export function Strip({ outlook: { times, zone, rows }, limits, verdicts }: StripProps): ReactElement {
  const [styles, common, looks] = [useStyles(), useCommonStyles(), useRowLooks()];
  const strip = useRef<HTMLDivElement>(null);
  const isNarrow = useFromWidth(strip, (width) => width < ROOMY, false);
  const axis = axisOf(times, zone, useNow(), isNarrow ? 6 : 3);
  const [pointed, setPointed] = useState<number | null>(null);
  const chosen = pointed ?? HOURS_BACK;
  const choose = (hour: number): void => setPointed(clamp(hour, 0, HOURS - 1));
  const follow = ({ clientX, currentTarget }: PointerEvent): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    choose(Math.floor(((clientX - left) / width) * HOURS));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = KEY_STEPS[event.key];
    if (event.key === 'Escape') setPointed(null);
    if (step === undefined || event.altKey) return;
    event.preventDefault();
    choose(chosen + step);
  };

  const verdict = verdicts[chosen];
  const when = formatHour(times[chosen] ?? NaN, zone);
  const spoken = PLACE_ROWS.map((name) => {
    const at = valueAt(rows[name], chosen);
    return `${looks[name].title} ${at ? `${looks[name].describe(at.value, at.direction)}, ${at.origin}` : 'not known'}`;
  });
  const shades = SHADED.flatMap((kind) =>
    spellsOf(times, verdicts, kind).map(({ first, last }) => ({
      kind,
      first: times.indexOf(first),
      last: times.indexOf(last),
    })),
  );
  const isOld = LIMITED_ROWS.some((name) => limits[name] && rows[name].forecast?.isOld);
  const shadeOf = (kind: (typeof SHADED)[number]): string =>
    mergeClasses(styles[kind], isOld && kind === 'usable' && styles.old);
  const keys = [
    ['Measured', styles.measuredKey],
    ['Forecast', styles.forecastKey],
    ...(hasLimits(limits) ? [['Your limit', styles.limitKey]] : []),
    ...SHADED.filter((kind) => verdicts.includes(kind)).map((kind) => [VERDICTS[kind], shadeOf(kind)]),
  ];

  return (
    <section aria-label="Hour by hour" className={mergeClasses(common.card, common.stack, styles.card)}>
      <div className={mergeClasses(common.row, styles.header)}>
        <h2 className={common.heading}>{chosen === HOURS_BACK ? `This hour: ${when}` : when}</h2>
        {verdict && <span>{VERDICTS[verdict]}</span>}
      </div>
      <div
        ref={strip}
        role="slider"
        tabIndex={0}
        aria-label="Hour"
        aria-valuemin={-HOURS_BACK}
        aria-valuemax={HOURS - 1 - HOURS_BACK}
        aria-valuenow={chosen - HOURS_BACK}
        aria-valuetext={[when, ...spoken, ...(verdict ? [VERDICTS[verdict]] : [])].join('. ')}
        className={styles.strip}
        onKeyDown={onKeyDown}
        onPointerDown={follow}
        onPointerMove={follow}
        onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setPointed(null)}
      >
        <StripAxis axis={axis} times={times} zone={zone} isNarrow={isNarrow} />
        <div className={styles.rows}>
          <div className={mergeClasses(styles.column, styles.past)} style={{ width: across(axis.now) }} />
          {shades.map(({ kind, first, last }) => (
            <div
              key={first}
              data-hours={kind}
              className={mergeClasses(styles.column, shadeOf(kind))}
              style={{ left: across(first - 0.5), width: across(last - first + 0.5) }}
            />
          ))}
          {axis.midnights.map((hour) => (
            <div
              key={hour}
              className={mergeClasses(styles.column, styles.midnight)}
              style={{ left: across(hour) }}
            />
          ))}
          <div className={mergeClasses(styles.column, styles.now)} style={{ left: across(axis.now) }}>
            <span className={styles.nowTag}>Now</span>
          </div>
          {pointed !== null && (
            <div className={mergeClasses(styles.column, styles.cursor)} style={{ left: across(chosen) }} />
          )}
          {PLACE_ROWS.map((name) => {
            const limit = name === 'wind' || name === 'waves' ? limits[name] : null;
            return (
              <StripRow
                key={name}
                row={rows[name]}
                look={looks[name]}
                axis={axis}
                chosen={chosen}
                limit={limit && limitIn(ROW_UNITS[name], limit)}
              />
            );
          })}
        </div>
      </div>
      <ul aria-label="Key" className={mergeClasses(common.row, common.caption, styles.legend)}>
        {keys.map(([title, look]) => (
          <li key={title}>
            <span className={mergeClasses(styles.key, look)} />
            {title}
          </li>
        ))}
        <li>Arrows go with the wind and the water</li>
      </ul>
    </section>
  );
}
