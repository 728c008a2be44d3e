import { Button, Link, makeStyles, mergeClasses } from '@fluentui/react-components';
import { ArrowDownloadRegular, SearchRegular } from '@fluentui/react-icons';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { LONGEST_SEARCH, type Dataset } from '#shared/contract/calls/datasets.ts';
import type { DatasetFile } from '#shared/domain/downloads.ts';
import { groupRoute, ROUTES } from '#shared/domain/routes.ts';
import { formatUtcDay } from '#shared/time/time.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { useCatalog } from '#renderer/data/datasets.ts';
import { LinkButton, useLinkProps } from '#renderer/ui/controls/link-button.tsx';
import { Segmented } from '#renderer/ui/controls/segmented.tsx';
import { Tabs } from '#renderer/ui/controls/tabs.tsx';
import { ProblemBar, Unavailable } from '#renderer/ui/datasets/catalog-problem.tsx';
import { DatasetActions } from '#renderer/ui/datasets/dataset-actions.tsx';
import { Description } from '#renderer/ui/datasets/description.tsx';
import { DownloadDialog } from '#renderer/ui/datasets/download-dialog.tsx';
import { describeFiles, FileTable, WithFiles } from '#renderer/ui/datasets/files.tsx';
import { useUrlState } from '#renderer/ui/hooks/url-state.ts';
import { Page } from '#renderer/ui/page/page.tsx';
import { FactList, Panel, WithSidePanel } from '#renderer/ui/page/panel.tsx';
import { EmptyState, ErrorState, Loading } from '#renderer/ui/page/states.tsx';
import { useCommonStyles, useIsMobile } from '#renderer/ui/style/common-styles.ts';
import { LinkList } from './link-list.tsx';

const useStyles = makeStyles({ head: { justifyContent: 'space-between' } });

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

/** `warning` is about the dataset's record. The list of files shows its own. */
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

function AboutTab({ dataset }: { dataset: Dataset }): ReactElement {
  const common = useCommonStyles();
  const { id, description, updated, keywords, links } = dataset;
  const facts = {
    ...(updated !== null && { Updated: `${formatUtcDay(updated)} UTC` }),
    ...(keywords.length > 0 && { Keywords: keywords.join(', ') }),
    'Catalog ID': id,
  };
  return (
    <WithSidePanel
      panel={
        <Panel title="Details">
          <FactList facts={facts} />
        </Panel>
      }
    >
      <div className={common.stack}>
        <Panel title="Description">
          <Description text={description} />
        </Panel>
        {links.length > 0 && (
          <Panel title="Links">
            <LinkList links={links} titleOf={(link) => link} />
          </Panel>
        )}
      </div>
    </WithSidePanel>
  );
}

function DataTab({ dataset }: { dataset: Dataset }): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const { downloadData } = useAppInfo().label.features;
  const [download, setDownload] = useState<{ file?: DatasetFile } | null>(null);
  return (
    <WithSidePanel
      panel={
        <Panel title="ERDDAP">
          {dataset.erddapLinks.length > 0 ? (
            <LinkList links={dataset.erddapLinks} titleOf={erddapTitle} />
          ) : (
            <p className={common.caption}>This dataset has no page in ERDDAP.</p>
          )}
        </Panel>
      }
    >
      <Panel title="Files">
        <WithFiles id={dataset.id}>
          {(files) => (
            <>
              <div className={mergeClasses(common.row, styles.head)}>
                <p className={common.caption}>{describeFiles(files)}</p>
                {downloadData && (
                  <Button
                    appearance="primary"
                    icon={<ArrowDownloadRegular />}
                    onClick={() => setDownload({})}
                  >
                    Download all
                  </Button>
                )}
              </div>
              <FileTable
                files={files}
                onDownload={downloadData ? (file) => setDownload({ file }) : undefined}
              />
            </>
          )}
        </WithFiles>
        {download && <DownloadDialog dataset={dataset} {...download} onClose={() => setDownload(null)} />}
      </Panel>
    </WithSidePanel>
  );
}

/** A record gives only addresses, and the path says what one is. */
function erddapTitle(link: string): string {
  const [, kind, name] = /\/erddap\/(\w+)\/([^/?#]+)/i.exec(link) ?? [];
  if (!name) return link;
  const page =
    kind === 'info' ? 'Metadata' : kind === 'files' ? 'Files' : name.endsWith('.graph') ? 'Graph' : 'Data';
  return `${page} of ${name.replace(/\.(html|graph)$/, '')}`;
}
