import { Link } from '@fluentui/react-components';
import { SearchRegular } from '@fluentui/react-icons';
import type { ReactElement, ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { LONGEST_SEARCH, type Dataset } from '#shared/contract/calls/datasets.ts';
import { groupRoute, ROUTES } from '#shared/domain/routes.ts';
import { useCatalog } from '#renderer/data/datasets.ts';
import { LinkButton, useLinkProps } from '#renderer/ui/controls/link-button.tsx';
import { Segmented } from '#renderer/ui/controls/segmented.tsx';
import { Tabs } from '#renderer/ui/controls/tabs.tsx';
import { ProblemBar, Unavailable } from '#renderer/ui/datasets/catalog-problem.tsx';
import { DatasetActions } from '#renderer/ui/datasets/dataset-actions.tsx';
import { useUrlState } from '#renderer/ui/hooks/url-state.ts';
import { Page } from '#renderer/ui/page/page.tsx';
import { EmptyState, ErrorState, Loading } from '#renderer/ui/page/states.tsx';
import { useCommonStyles, useIsMobile } from '#renderer/ui/style/common-styles.ts';
import { AboutTab } from './about-tab.tsx';
import { DataTab } from './data-tab.tsx';

const TRAIL = [{ title: 'Datasets', to: ROUTES.datasets }];
const TAB_TITLES = { About: 'About', Data: 'Data' };

export function DatasetPage(): ReactElement {
  const common = useCommonStyles();
  const id = (useParams().id ?? '').slice(0, LONGEST_SEARCH);
  const { data, error, refetch } = useCatalog('datasets.get', { id });
  if (!data) return error ? <ErrorState error={error} onRetry={refetch} /> : <Loading />;

  const { dataset, organizationId, problem } = data;
  if (!dataset)
    return (
      <Page title="Dataset" trail={TRAIL}>
        <div className={common.card}>
          {problem === null ? (
            <EmptyState
              icon={<SearchRegular />}
              title="Dataset not found"
              actions={<LinkButton to={ROUTES.datasets}>Browse datasets</LinkButton>}
            >
              The catalog has no dataset at this address.
            </EmptyState>
          ) : (
            <Unavailable title="This dataset is not available" problem={problem} onRetry={refetch} />
          )}
        </div>
      </Page>
    );

  const { title, organization } = dataset;
  return (
    <Page
      title={title}
      trail={TRAIL}
      subtitle={organization !== null && <Publisher name={organization} organizationId={organizationId} />}
      actions={<DatasetActions dataset={dataset} isOwnPage />}
    >
      <DatasetTabs
        key={id}
        dataset={dataset}
        warning={problem !== null && <ProblemBar problem={problem} onRetry={refetch} />}
      />
    </Page>
  );
}

function Publisher({ name, organizationId }: { name: string; organizationId: number | null }): ReactElement {
  const link = useLinkProps(organizationId === null ? ROUTES.groups : groupRoute(organizationId));
  return (
    <div style={{ overflowWrap: 'anywhere' }}>
      {organizationId === null ? name : <Link {...link}>{name}</Link>}
    </div>
  );
}

/** The warning is about the record. The list of files gives its own. */
function DatasetTabs({ dataset, warning }: { dataset: Dataset; warning: ReactNode }): ReactElement {
  const [address, update] = useUrlState();
  const tab = address.get('tab') === 'data' ? 'Data' : 'About';
  const show = (next: string): void => update({ tab: next === 'Data' ? 'data' : null });
  return (
    <>
      {useIsMobile() ? (
        <Segmented label="Show" options={TAB_TITLES} value={tab} onChange={show} />
      ) : (
        <Tabs titles={Object.values(TAB_TITLES)} value={tab} onChange={show} />
      )}
      {tab === 'About' && warning}
      {tab === 'About' ? <AboutTab dataset={dataset} /> : <DataTab dataset={dataset} />}
    </>
  );
}
