import type { ReactElement } from 'react';
import type { DatasetSummary } from '#shared/contract/calls/datasets.ts';
import { datasetRoute } from '#shared/domain/routes.ts';
import { useCatalog } from '#renderer/data/datasets.ts';
import { useCommonStyles } from '../style/common-styles.ts';
import { LinkButton } from '../controls/link-button.tsx';
import { Modal } from '../forms/modal.tsx';
import { Description } from './description.tsx';
import { FileTable, WithFiles } from './files.tsx';

interface PreviewDialogProps {
  dataset: DatasetSummary;
  onClose: () => void;
}

/** The whole description and the files, without leaving the list. */
export function PreviewDialog({ dataset, onClose }: PreviewDialogProps): ReactElement {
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
