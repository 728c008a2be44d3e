import { makeStyles, mergeClasses, shorthands, tokens } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { bearingSense } from '#shared/directions.ts';
import type { Observations, Series } from '#shared/model.ts';
import { parameterRoute } from '#shared/routes.ts';
import { formatPlacement } from '#shared/units/format.ts';
import { useUnitSystem } from '#renderer/data/preferences.ts';
import { useCommonStyles } from '#renderer/ui/common-styles.ts';
import { ReadingValue, When } from '#renderer/ui/reading.tsx';
import { Sparkline } from '#renderer/ui/sparkline.tsx';

const useStyles = makeStyles({
  card: { gap: '6px', padding: '14px 16px', ':hover': shorthands.borderColor(tokens.colorBrandStroke1) },
  title: { flex: 1, fontSize: '13px', lineHeight: '18px' },
  placement: { color: tokens.colorNeutralForeground3 },
  value: { fontSize: '26px', lineHeight: '32px' },
});

interface SeriesCardProps {
  datasetId: number;
  series: Series;
  lastDay: Observations | undefined;
}

export function SeriesCard({ datasetId, series, lastDay }: SeriesCardProps): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const { title, latest, standardName } = series;
  return (
    <Link
      to={parameterRoute(datasetId, series)}
      className={mergeClasses(common.card, common.stack, common.plainLink, styles.card)}
    >
      <div className={styles.title}>
        {title} <span className={styles.placement}>{formatPlacement(series, useUnitSystem())}</span>
      </div>
      {latest ? (
        <>
          <ReadingValue series={series} reading={latest} className={styles.value} />
          <Sparkline observations={lastDay} isBearing={bearingSense(standardName) !== null} />
          <div className={common.caption}>
            <When time={latest.time} />
          </div>
        </>
      ) : (
        <div className={common.caption}>No recent reading</div>
      )}
    </Link>
  );
}
