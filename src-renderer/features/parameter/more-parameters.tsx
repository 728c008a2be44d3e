import { makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { PlatformDetail, Series } from '#shared/model.ts';
import { parameterRoute } from '#shared/routes.ts';
import { formatPlacement } from '#shared/units/format.ts';
import { useUnitSystem } from '#renderer/data/preferences.ts';
import { useCommonStyles } from '#renderer/ui/common-styles.ts';
import { Panel } from '#renderer/ui/panel.tsx';
import { periodQuery, type ChartPeriod } from './period-choice.tsx';

const useStyles = makeStyles({
  chips: { gap: '8px' },
  chip: {
    padding: '4px 12px',
    border: `1px solid ${tokens.colorNeutralStroke1}`,
    borderRadius: '15px',
    fontSize: '13px',
  },
  placement: { color: tokens.colorNeutralForeground3 },
});

interface MoreParametersProps {
  platform: PlatformDetail;
  current: Series;
  period: ChartPeriod;
}

export function MoreParameters({ platform, current, period }: MoreParametersProps): ReactElement | null {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const units = useUnitSystem();
  const others = platform.series.filter((series) => series !== current && !series.hidden);
  if (others.length === 0) return null;
  return (
    <Panel title="Discover More Parameters">
      <div className={mergeClasses(common.row, styles.chips)}>
        {others.map((series) => (
          <Link
            key={series.name}
            to={`${parameterRoute(platform.datasetId, series)}?${new URLSearchParams(periodQuery(period)).toString()}`}
            className={mergeClasses(common.plainLink, styles.chip)}
          >
            {series.title} <span className={styles.placement}>{formatPlacement(series, units)}</span>
          </Link>
        ))}
      </div>
    </Panel>
  );
}
