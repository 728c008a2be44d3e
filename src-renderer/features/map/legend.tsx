import { Checkbox, makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { PlatformSummary } from '#shared/domain/model.ts';
import { kindOf, KINDS } from '#shared/domain/platforms.ts';
import { Segmented } from '#renderer/ui/controls/segmented.tsx';
import { GlyphIcon, KIND_TITLES } from '#renderer/ui/platform/platform-glyphs.tsx';
import { StatusLabel } from '#renderer/ui/platform/status-label.tsx';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { STATUSES_BY_LIVELINESS } from '#renderer/ui/style/status-shapes.ts';
import type { FilterState } from './use-map-filters.ts';

const useStyles = makeStyles({
  legend: { gap: '10px', fontSize: '13px' },
  option: {
    display: 'flex',
    maxWidth: 'none',
    marginInline: '-8px',
    '& label': { flex: 1, paddingBlock: '2px' },
    '& > div': { marginBlock: '4px' },
  },
  label: { display: 'flex', justifyContent: 'space-between', gap: '24px', fontSize: '13px' },
  count: { fontVariantNumeric: 'tabular-nums', color: tokens.colorNeutralForeground3 },
  kinds: { gap: '3px 10px', margin: 0, padding: 0, fontSize: '12px', color: tokens.colorNeutralForeground2 },
  kind: { display: 'flex', alignItems: 'center', gap: '4px' },
  readings: { gap: '4px', '& label': { paddingInline: '7px', fontSize: '12px' } },
});

const KIND_NAMES = {
  buoy: 'Buoy',
  tower: 'Station',
  moving: 'Moving',
  sampling_location: 'Sampling',
  esp_site: 'ESP',
};
const HEADLINE_TITLES = { none: 'None', water: 'Temp', waves: 'Waves', wind: 'Wind' };

interface LegendProps {
  /** The platforms that pass every filter but status. */
  platforms: readonly PlatformSummary[];
  state: FilterState;
}

/** The key to the markers, the switch for each status, and the choice of reading. */
export function Legend({ platforms, state: { filters, change, toggle } }: LegendProps): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const byStatus = Map.groupBy(platforms, ({ status }) => status);
  const kinds = new Set(platforms.map(kindOf));
  return (
    <div className={mergeClasses(common.stack, styles.legend)}>
      <div role="group" aria-label="Platform status">
        {STATUSES_BY_LIVELINESS.map((status) => (
          <Checkbox
            key={status}
            className={styles.option}
            checked={filters.statuses.includes(status)}
            onChange={() => toggle('statuses', status)}
            label={
              <span className={styles.label}>
                <StatusLabel status={status} />{' '}
                <span className={styles.count}>{byStatus.get(status)?.length ?? 0}</span>
              </span>
            }
          />
        ))}
      </div>
      <ul aria-label="Platform types" className={mergeClasses(common.row, styles.kinds)}>
        {KINDS.filter((kind) => kinds.has(kind)).map((kind) => (
          <li key={kind} className={styles.kind} title={KIND_TITLES[kind]}>
            <GlyphIcon glyph={kind} />
            {KIND_NAMES[kind]}
          </li>
        ))}
      </ul>
      <div className={mergeClasses(common.stack, styles.readings)}>
        <h2 className={common.overline}>Readings on markers</h2>
        <Segmented
          label="Readings on markers"
          options={HEADLINE_TITLES}
          value={filters.headline ?? 'none'}
          onChange={(choice) => change({ headline: choice === 'none' ? null : choice })}
        />
      </div>
    </div>
  );
}
