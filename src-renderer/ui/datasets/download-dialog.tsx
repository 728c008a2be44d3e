import { Button, makeStyles } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { DatasetSummary } from '#shared/contract/calls/datasets.ts';
import type { DatasetFile } from '#shared/domain/downloads.ts';
import { showControls } from '#shared/text/text.ts';
import { useCatalog } from '#renderer/data/datasets.ts';
import { call } from '#renderer/data/queries.ts';
import { FolderField } from '../download/folder-field.tsx';
import { useStartDownload } from '../download/use-start-download.ts';
import { FailureNote } from '../forms/form.tsx';
import { Modal } from '../forms/modal.tsx';
import { useCommonStyles } from '../style/common-styles.ts';
import { describeFiles, WithFiles } from './files.tsx';

const useStyles = makeStyles({ subject: { overflowWrap: 'anywhere' } });

interface DownloadDialogProps {
  dataset: DatasetSummary;
  /** With no file given, the dialog downloads all of the dataset's files. */
  file?: DatasetFile | undefined;
  onClose: () => void;
}

export function DownloadDialog({ dataset: { id, title }, file, onClose }: DownloadDialogProps): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const hasFiles = Boolean(useCatalog('datasets.files', { id }).data?.files?.length);
  const { folderField, start, isStarting, failure } = useStartDownload(
    () => call('downloads.startFiles', { id, names: file ? [file.name] : null }),
    onClose,
  );

  return (
    <Modal
      title="Download"
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button appearance="primary" disabledFocusable={isStarting || !hasFiles} onClick={start}>
            Start download
          </Button>
        </>
      }
    >
      <WithFiles id={id}>
        {(files) => (
          <>
            <div className={styles.subject}>
              <strong>{file ? showControls(file.name) : title}</strong>
              <p className={common.caption}>{describeFiles(file ? [file] : files)}</p>
            </div>
            <FolderField {...folderField} />
          </>
        )}
      </WithFiles>
      <FailureNote failure={failure} />
    </Modal>
  );
}
