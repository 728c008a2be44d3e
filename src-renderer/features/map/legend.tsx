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
import { FilterRegular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import type { Platform } from '#shared/model.ts';
import type { Status } from '#shared/status.ts';
import { useCommonStyles } from '#renderer/ui/common-styles.ts';
import { useIsMobile } from '#renderer/ui/layout.ts';
import { StatusLabel } from '#renderer/ui/status-label.tsx';
import { STATUS_SHAPES } from '#renderer/ui/status-shapes.ts';

const useStyles = makeStyles({
  legend: { position: 'absolute', top: '14px', right: '14px', alignItems: 'flex-end', gap: '8px' },
  card: { padding: '12px 8px 6px' },
  heading: { padding: '0 8px 2px' },
  option: {
    display: 'flex',
    maxWidth: 'none',
    '& label': { flex: 1, paddingBlock: '4px' },
    '& > div': { marginBlock: '6px' },
  },
  label: { display: 'flex', justifyContent: 'space-between', gap: '24px', fontSize: '13px' },
  count: { fontVariantNumeric: 'tabular-nums', color: tokens.colorNeutralForeground3 },
  button: { fontSize: '13px', boxShadow: tokens.shadow8 },
});

interface LegendProps {
  platforms: readonly Platform[];
  shown: readonly Status[];
  onChange: (shown: Status[]) => void;
}

/** The key to the markers, and the switch for each status. */
export function Legend({ platforms, shown, onChange }: LegendProps): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const byStatus = Map.groupBy(platforms, ({ status }) => status);
  const recovered = byStatus.get('recovered')?.length ?? 0;

  const options = (
    <div role="group" aria-label="Platform status">
      <h2 className={mergeClasses(common.overline, styles.heading)}>Platforms</h2>
      {(Object.keys(STATUS_SHAPES) as Status[])
        .filter((status) => byStatus.has(status))
        .map((status) => (
          <Checkbox
            key={status}
            className={styles.option}
            checked={shown.includes(status)}
            onChange={(_, { checked }) =>
              onChange(checked ? [...shown, status] : shown.filter((other) => other !== status))
            }
            label={
              <span className={styles.label}>
                <StatusLabel status={status} />{' '}
                <span className={styles.count}>{byStatus.get(status)?.length}</span>
              </span>
            }
          />
        ))}
    </div>
  );

  return (
    <div className={mergeClasses(common.stack, styles.legend)}>
      {useIsMobile() ? (
        <Popover positioning="below-end" size="small" trapFocus>
          <PopoverTrigger disableButtonEnhancement>
            <Button className={styles.button} icon={<FilterRegular />}>
              Legend
            </Button>
          </PopoverTrigger>
          <PopoverSurface aria-label="Legend">{options}</PopoverSurface>
        </Popover>
      ) : (
        <div className={mergeClasses(common.floating, styles.card)}>{options}</div>
      )}
      {recovered > 0 && !shown.includes('recovered') && (
        <Button className={styles.button} onClick={() => onChange([...shown, 'recovered'])}>
          Show {recovered} recovered for the season
        </Button>
      )}
    </div>
  );
}
