import { makeStyles, mergeClasses } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { PlatformDetail } from '#shared/model.ts';
import { useObservations } from '#renderer/data/observations.ts';
import { useCommonStyles } from '#renderer/ui/common-styles.ts';
import { BulkDownload } from '#renderer/ui/download/bulk-download.tsx';
import { DownloadCsv } from '#renderer/ui/download/download-csv.tsx';
import { FavoriteButton } from '#renderer/ui/favorite-button.tsx';
import { FetchProblem } from '#renderer/ui/fetch-problem.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { WithSidePanel } from '#renderer/ui/panel.tsx';
import { NoReadings, PlatformFacts, PlatformMessage } from '#renderer/ui/platform-facts.tsx';
import { CONSOLE_CRUMB, PlatformRoute } from '#renderer/ui/platform-route.tsx';
import { groupSeries } from '#renderer/ui/series-groups.ts';
import { AboutPlatform } from './about-platform.tsx';
import { SeriesCard } from './series-card.tsx';

const useStyles = makeStyles({
  groups: { gap: '22px' },
  group: { gap: '8px' },
  cards: { display: 'grid', gridTemplateColumns: 'repeat(auto-fill, minmax(228px, 1fr))', gap: '12px' },
});

export function PlatformPage(): ReactElement {
  return <PlatformRoute>{(platform) => <PlatformScreen platform={platform} />}</PlatformRoute>;
}

function PlatformScreen({ platform }: { platform: PlatformDetail }): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const { datasetId, series } = platform;
  const names = series.filter(({ latest }) => latest !== null).map(({ name }) => name);
  const observations = useObservations({ datasetId, names, period: '24h' });
  const hasReadings = names.length > 0;

  return (
    <Page
      title={platform.name}
      trail={[CONSOLE_CRUMB]}
      subtitle={<PlatformFacts platform={platform} />}
      actions={
        <>
          <FavoriteButton platform={platform} />
          <DownloadCsv platform={platform} />
          <BulkDownload title={platform.name} preset={{ datasetIds: [datasetId] }} />
        </>
      }
    >
      <PlatformMessage platform={platform} />
      <FetchProblem {...observations} />
      <WithSidePanel panel={<AboutPlatform platform={platform} />}>
        <div className={mergeClasses(common.stack, styles.groups)}>
          {!hasReadings && (
            <div className={common.card}>
              <NoReadings platform={platform} />
            </div>
          )}
          {groupSeries(series).map(([title, members]) => (
            <section key={title} className={mergeClasses(common.stack, styles.group)}>
              <h2 className={common.heading}>{title}</h2>
              <div className={styles.cards}>
                {members.map((each) => (
                  <SeriesCard
                    key={each.name}
                    datasetId={datasetId}
                    series={each}
                    lastDay={observations.held?.find(({ name }) => name === each.name)}
                  />
                ))}
              </div>
            </section>
          ))}
          {hasReadings && (
            <p className={common.caption}>Each line shows the 24 hours up to the last report.</p>
          )}
        </div>
      </WithSidePanel>
    </Page>
  );
}
