import { makeStyles, mergeClasses, Spinner, tokens } from '@fluentui/react-components';
import { DataLineRegular, SearchRegular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import type { PlatformDetail, Series } from '#shared/model.ts';
import { platformRoute } from '#shared/routes.ts';
import { plural } from '#shared/text.ts';
import { formatPlacement } from '#shared/units/format.ts';
import { useObservations } from '#renderer/data/observations.ts';
import { useUnitSystem } from '#renderer/data/preferences.ts';
import { PERIOD_TITLES } from '#renderer/ui/choices.tsx';
import { useCommonStyles } from '#renderer/ui/common-styles.ts';
import { BulkDownload } from '#renderer/ui/download/bulk-download.tsx';
import { DownloadCsv } from '#renderer/ui/download/download-csv.tsx';
import { EmptyState, Loading } from '#renderer/ui/empty-state.tsx';
import { FetchProblem } from '#renderer/ui/fetch-problem.tsx';
import { MOBILE } from '#renderer/ui/layout.ts';
import { LinkButton } from '#renderer/ui/link-button.tsx';
import { formatLocalTime } from '#renderer/ui/local-time.ts';
import { Page } from '#renderer/ui/page.tsx';
import { CONSOLE_CRUMB, PlatformRoute } from '#renderer/ui/platform-route.tsx';
import { ReadingValue, When } from '#renderer/ui/reading.tsx';
import { useUrlState } from '#renderer/ui/url-state.ts';
import { MoreParameters } from './more-parameters.tsx';
import { PeriodChoice, periodQuery, readPeriod } from './period-choice.tsx';
import { SeriesChart } from './series-chart.tsx';

const useStyles = makeStyles({
  description: { margin: 0, maxWidth: '760px', color: tokens.colorNeutralForeground2 },
  card: { padding: '18px 20px 14px', [MOBILE]: { padding: '14px 10px 12px' } },
  latest: { marginRight: 'auto' },
  value: { fontSize: '32px', lineHeight: '40px' },
  chart: { position: 'relative', height: 'clamp(260px, 44vh, 900px)' },
});

export function ParameterPage(): ReactElement {
  const { parameter } = useParams();
  return (
    <PlatformRoute>
      {(platform) => {
        const series = platform.series.find(
          ({ parameterId, name }) => String(parameterId) === parameter || name === parameter,
        );
        if (series) return <ParameterScreen platform={platform} series={series} />;
        const back = (
          <LinkButton
            to={platformRoute(platform.datasetId)}
          >{`See what ${platform.name} measures`}</LinkButton>
        );
        return <EmptyState icon={<SearchRegular />} title="Parameter not found" actions={back} />;
      }}
    </PlatformRoute>
  );
}

function ParameterScreen({ platform, series }: { platform: PlatformDetail; series: Series }): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const [query, updateQuery] = useUrlState();
  const period = readPeriod(query);
  const { datasetId } = platform;
  const observations = useObservations({ datasetId, names: [series.name], period });
  const held = observations.held?.find(({ times }) => times.length > 0);
  const placement = formatPlacement(series, useUnitSystem());

  return (
    <Page
      title={placement ? `${series.title} · ${placement}` : series.title}
      trail={[CONSOLE_CRUMB, { title: platform.name, to: platformRoute(datasetId) }]}
      subtitle={series.description && <p className={styles.description}>{series.description}</p>}
      actions={
        <>
          {typeof period === 'string' && <DownloadCsv platform={platform} series={series} period={period} />}
          <BulkDownload
            title={platform.name}
            preset={{
              datasetIds: [datasetId],
              parameters: [series.name],
              ...(typeof period !== 'string' && period),
            }}
          />
        </>
      }
    >
      <FetchProblem {...observations} />
      <section aria-label="Chart" className={mergeClasses(common.card, common.stack, styles.card)}>
        <div className={common.row}>
          <div className={styles.latest}>
            {series.latest && (
              <>
                <ReadingValue series={series} reading={series.latest} className={styles.value} />
                <div className={common.caption}>
                  <When time={series.latest.time} />
                </div>
              </>
            )}
          </div>
          {held && observations.isLoading && (
            <Spinner size="tiny" delay={250} aria-label="Fetching observations" />
          )}
          <PeriodChoice
            period={period}
            onChange={(next) =>
              updateQuery({ period: null, startDate: null, endDate: null, ...periodQuery(next) })
            }
          />
        </div>
        <div className={styles.chart}>
          {held ? (
            <SeriesChart series={series} observations={held} />
          ) : observations.isLoading ? (
            <Loading />
          ) : (
            <NoData />
          )}
        </div>
        {held && (
          <p className={common.caption}>
            {plural(held.times.length, 'value')}{' '}
            {typeof period === 'string'
              ? `in the ${PERIOD_TITLES[period]} up to ${formatLocalTime(held.range.end - 1)}`
              : `from ${period.from} to ${period.to} (UTC days)`}
          </p>
        )}
      </section>
      <MoreParameters platform={platform} current={series} period={period} />
    </Page>
  );
}

function NoData(): ReactElement {
  return (
    <EmptyState icon={<DataLineRegular />} title="No data available for selected date range.">
      Try selecting a different date range.
    </EmptyState>
  );
}
