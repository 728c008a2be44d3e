import { makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { PlatformDetail } from '#shared/model.ts';
import { parameterRoute } from '#shared/routes.ts';
import { isLive } from '#shared/status.ts';
import { formatPlacement } from '#shared/units/format.ts';
import { useUnitSystem } from '#renderer/data/preferences.ts';
import { useCommonStyles } from '#renderer/ui/common-styles.ts';
import { NoReadings } from '#renderer/ui/platform-facts.tsx';
import { ReadingValue, When } from '#renderer/ui/reading.tsx';
import { groupSeries } from '#renderer/ui/series-groups.ts';

const useStyles = makeStyles({
  heading: { padding: '14px 18px 4px' },
  reading: {
    display: 'flex',
    alignItems: 'center',
    justifyContent: 'space-between',
    gap: '12px',
    padding: '7px 18px',
  },
  placement: { color: tokens.colorNeutralForeground3 },
  value: { fontSize: '17px' },
});

export function LatestReadings({ platform }: { platform: PlatformDetail }): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const units = useUnitSystem();
  const groups = groupSeries(platform.series.filter(({ latest }) => isLive(latest, platform)));
  if (groups.length === 0) {
    return (
      <NoReadings platform={platform}>
        {platform.latestAt !== null && (
          <>
            Last heard <When time={platform.latestAt} />
          </>
        )}
      </NoReadings>
    );
  }
  return (
    <>
      {groups.map(([title, members]) => (
        <section key={title} aria-label={title}>
          <h3 className={mergeClasses(common.overline, styles.heading)}>{title}</h3>
          {members.map(
            (series) =>
              series.latest && (
                <Link
                  key={series.name}
                  to={parameterRoute(platform.datasetId, series)}
                  className={mergeClasses(common.plainLink, styles.reading)}
                >
                  <div>
                    {series.title} <span className={styles.placement}>{formatPlacement(series, units)}</span>
                    <div className={common.caption}>
                      <When time={series.latest.time} />
                    </div>
                  </div>
                  <ReadingValue series={series} reading={series.latest} className={styles.value} />
                </Link>
              ),
          )}
        </section>
      ))}
    </>
  );
}
