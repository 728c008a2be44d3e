import {
  Button,
  Checkbox,
  makeStyles,
  mergeClasses,
  Popover,
  PopoverSurface,
  PopoverTrigger,
  tokens,
} from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { plural } from '#shared/text/text.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { currentZone } from '#renderer/data/current-zone.ts';
import { useNow } from '#renderer/ui/hooks/local-time.ts';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { SEVERITY_LOOKS } from '#renderer/ui/warnings/severity.tsx';
import { WarningList } from '#renderer/ui/warnings/warning-list.tsx';
import { describeGaps, issuerOf, NOT_CANADA } from '#renderer/ui/warnings/wording.ts';
import type { MapWarnings } from './use-map-warnings.ts';

const useStyles = makeStyles({
  key: { width: 'fit-content', maxWidth: '470px', padding: '5px 10px', fontSize: '12px' },
  row: { gap: '0 12px', pointerEvents: 'auto' },
  check: { margin: '-4px -8px', fontWeight: 600, '& label': { fontSize: '13px' } },
  entry: { gap: '5px' },
  swatch: { width: '14px', height: '10px', borderRadius: '2px' },
  gaps: { fontWeight: 600, color: tokens.colorStatusWarningForeground1 },
  list: { boxSizing: 'border-box', width: 'min(420px, 92vw)', maxHeight: '60vh', overflowY: 'auto' },
});

/** The key to the shaded zones, which also says what the map cannot know. */
export function WarningKey({ report, isShaded, setIsShaded }: MapWarnings): ReactElement | null {
  const [styles, common, now, { isSimulated }] = [useStyles(), useCommonStyles(), useNow(), useAppInfo()];
  if (!report || report.problem === 'off') return null;

  const { warnings, isPlacing } = report;
  const [gaps, unplaced] = [
    describeGaps(report, now),
    warnings.filter(({ isUnplaced }) => isUnplaced).length,
  ];
  const remarks = [
    warnings.length === 0 && !gaps && `${issuerOf(isSimulated)} lists no marine warnings.`,
    unplaced > 0 &&
      (isPlacing ? 'Zones are still being drawn.' : `${plural(unplaced, 'warning')} unplaced: see the list.`),
    NOT_CANADA,
  ];
  const entry = (title: string, color: string, isLater = false): ReactElement => (
    <span key={title} className={mergeClasses(common.row, styles.entry)}>
      <span
        className={styles.swatch}
        style={{
          border: `1.5px ${isLater ? 'dashed' : 'solid'} ${color}`,
          background: isLater
            ? 'none'
            : `repeating-linear-gradient(135deg, ${color} 0 2px, transparent 2px 6px)`,
        }}
      />
      {title}
    </span>
  );
  const looks = [...new Set(warnings.map(({ severity }) => SEVERITY_LOOKS[severity]))];
  return (
    <section aria-label="Marine warnings" className={mergeClasses(common.floating, styles.key)}>
      {warnings.length > 0 && (
        <div className={mergeClasses(common.row, styles.row)}>
          <Checkbox
            className={styles.check}
            label={isSimulated ? 'Simulated warnings' : 'Marine warnings'}
            checked={isShaded}
            onChange={(_, { checked }) => setIsShaded(checked === true)}
          />
          {isShaded && looks.map(({ title, color }) => entry(title, color))}
          {isShaded && entry('Later', tokens.colorNeutralForeground3, true)}
          <Popover trapFocus positioning="above-start">
            <PopoverTrigger>
              <Button size="small">List {warnings.length}</Button>
            </PopoverTrigger>
            <PopoverSurface aria-label="All marine warnings" className={styles.list}>
              <WarningList
                warnings={warnings.toSorted((a, b) => Number(b.isUnplaced) - Number(a.isUnplaced))}
                zone={currentZone()}
              />
            </PopoverSurface>
          </Popover>
        </div>
      )}
      <p className={common.caption}>
        {gaps && <span className={styles.gaps}>{gaps} </span>}
        {remarks.filter(Boolean).join(' ')}
      </p>
    </section>
  );
}
