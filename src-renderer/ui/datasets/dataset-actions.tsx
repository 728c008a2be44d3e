import { useState, type ReactElement } from 'react';
import type { DatasetSummary } from '#shared/contract/calls/datasets.ts';
import { APP_LINK, datasetRoute } from '#shared/domain/routes.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { useCatalog } from '#renderer/data/datasets.ts';
import { useAccountPrompts } from '../account/require-account.tsx';
import { LinkButton } from '../controls/link-button.tsx';
import { Modal } from '../forms/modal.tsx';
import { ShareLinkField } from '../sharing/share-link-field.tsx';
import { useCommonStyles } from '../style/common-styles.ts';
import { ActionsMenu, type Action } from '../support/actions-menu.tsx';
import { Description } from './description.tsx';
import { DownloadDialog } from './download-dialog.tsx';
import { FileTable, WithFiles } from './files.tsx';

interface PreviewDialogProps {
  dataset: DatasetSummary;
  onClose: () => void;
}

interface DatasetActionsProps {
  dataset: DatasetSummary;
  /** The dataset's own page needs no preview. */
  isOwnPage?: boolean;
}

export function DatasetActions({ dataset, isOwnPage }: DatasetActionsProps): ReactElement {
  const { features, services } = useAppInfo().label;
  const [dialog, setDialog] = useState<Action | null>(null);
  const { promoteAccount } = useAccountPrompts();
  const close = (): void => {
    setDialog(null);
    if (dialog === 'Share') promoteAccount();
  };
  const link = (services.portal ?? APP_LINK) + datasetRoute(dataset.id);
  return (
    <>
      <ActionsMenu
        label={`Actions for ${dataset.title}`}
        appearance={isOwnPage ? 'secondary' : 'subtle'}
        offered={{ Preview: !isOwnPage, Download: features.downloadData, Share: true }}
        onAction={setDialog}
        issue={{ title: `the dataset ${dataset.title}`, link }}
        erddapLink={dataset.erddapLinks[0] ?? null}
      />
      {dialog === 'Preview' && <PreviewDialog dataset={dataset} onClose={close} />}
      {dialog === 'Download' && <DownloadDialog dataset={dataset} onClose={close} />}
      {dialog === 'Share' && (
        <Modal title="Share" onClose={close}>
          <ShareLinkField png={undefined} noun="view" linkWith={() => link} />
        </Modal>
      )}
    </>
  );
}

/** The whole description and the files, without leaving the list. */
function PreviewDialog({ dataset, onClose }: PreviewDialogProps): ReactElement {
  const common = useCommonStyles();
  const { id, title } = dataset;
  const { description } = useCatalog('datasets.get', { id }).data?.dataset ?? dataset;
  return (
    <Modal
      title="Preview"
      width={680}
      actions={
        <LinkButton appearance="primary" to={datasetRoute(id)}>
          Open dataset
        </LinkButton>
      }
      onClose={onClose}
    >
      <h3 className={common.heading} style={{ overflowWrap: 'anywhere' }}>
        {title}
      </h3>
      <Description text={description} />
      <WithFiles id={id}>{(files) => <FileTable files={files} />}</WithFiles>
    </Modal>
  );
}
