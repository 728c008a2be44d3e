import { Button, makeStyles, mergeClasses } from '@fluentui/react-components';
import { ArrowDownloadRegular } from '@fluentui/react-icons';
import { useState, type ReactElement } from 'react';
import type { Dataset } from '#shared/contract/calls/datasets.ts';
import type { DatasetFile } from '#shared/domain/downloads.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { DownloadDialog } from '#renderer/ui/datasets/download-dialog.tsx';
import { describeFiles, FileTable, WithFiles } from '#renderer/ui/datasets/files.tsx';
import { Panel, WithSidePanel } from '#renderer/ui/page/panel.tsx';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { LinkList } from './link-list.tsx';

const useStyles = makeStyles({ head: { justifyContent: 'space-between' } });

export function DataTab({ dataset }: { dataset: Dataset }): ReactElement {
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
