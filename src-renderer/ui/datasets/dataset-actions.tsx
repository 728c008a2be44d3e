import { useState, type ReactElement } from 'react';
import type { DatasetSummary } from '#shared/contract/calls/datasets.ts';
import { APP_LINK, datasetRoute } from '#shared/domain/routes.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { ActionsMenu, type Action } from '../support/actions-menu.tsx';
import { Modal } from '../forms/modal.tsx';
import { useAccountPrompts } from '../account/require-account.tsx';
import { ShareLinkField } from '../sharing/share-link-field.tsx';
import { DownloadDialog } from './download-dialog.tsx';
import { PreviewDialog } from './preview-dialog.tsx';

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
