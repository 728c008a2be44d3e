import { makeStyles } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { plural } from '#shared/text/text.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { useCall } from '#renderer/data/queries.ts';
import { PastImports } from '#renderer/ui/imports/past-imports.tsx';
import { Page } from '#renderer/ui/page/page.tsx';
import { ErrorState, Loading } from '#renderer/ui/page/states.tsx';
import { useCommonStyles, useListStyles } from '#renderer/ui/style/common-styles.ts';
import { AddSourceForm } from './add-source-form.tsx';
import { SourceRow } from './source-row.tsx';

const useStyles = makeStyles({
  columns: {
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr) clamp(340px, 30%, 480px)',
    alignItems: 'start',
    gap: '20px',
    '@media (max-width: 1100px)': { gridTemplateColumns: 'minmax(0, 1fr)' },
  },
});

export function SourcesPage(): ReactElement {
  const [styles, list, common] = [useStyles(), useListStyles(), useCommonStyles()];
  const { addedSources } = useAppInfo().label.features;
  // The command line may have imported files since the last visit.
  const { data: entries, error, refetch } = useCall('sources.list', undefined, { staleTime: 0 });
  if (!entries) return error ? <ErrorState error={error} onRetry={refetch} /> : <Loading />;

  const platforms = entries.reduce((sum, entry) => sum + entry.platforms, 0);
  const summary = `${plural(platforms, 'platform')} from ${plural(entries.length, 'source')}. Each source syncs by itself, so one that is down leaves the others working.`;
  return (
    <Page title="Sources" subtitle={summary}>
      <div className={addedSources ? styles.columns : undefined}>
        <div className={common.card}>
          <ul aria-label="Sources" className={list.list}>
            {entries.map((entry) => (
              <SourceRow key={entry.name} entry={entry} />
            ))}
          </ul>
        </div>
        {addedSources && <AddSourceForm entries={entries} />}
      </div>
      <PastImports />
    </Page>
  );
}
