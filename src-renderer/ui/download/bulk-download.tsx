import { Button, Field } from '@fluentui/react-components';
import { DatabaseArrowDownRegular } from '@fluentui/react-icons';
import { useState, type ReactElement } from 'react';
import { BLANK_REQUEST, type DownloadRequest } from '#shared/domain/downloads.ts';
import { areSimulated } from '#shared/domain/imports.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { useUnitSystem } from '#renderer/data/preferences.ts';
import { call } from '#renderer/data/queries.ts';
import { CopyLine } from '../controls/copy-line.tsx';
import { focusUnfinishedDay, isReversed } from '../controls/day-fields.tsx';
import { FailureNote } from '../forms/form.tsx';
import { Modal } from '../forms/modal.tsx';
import { FolderField } from './folder-field.tsx';
import { RequestFields } from './request-fields.tsx';
import { useStartDownload } from './use-start-download.ts';

interface Subject {
  /** Completes "Download ...". */
  title: string;
  /** What the request starts as; it must name platforms or a lake. */
  preset: Partial<DownloadRequest>;
}

type BulkDownloadProps = Subject & { appearance?: 'primary' | 'secondary'; children?: string };

/** A button for the dialog that queues a download of any size. */
export function BulkDownload(props: BulkDownloadProps): ReactElement | null {
  const { appearance = 'primary', children = 'Bulk download', ...subject } = props;
  const [isOpen, setOpen] = useState(false);
  if (!useAppInfo().label.features.downloadData) return null;
  return (
    <>
      <Button appearance={appearance} icon={<DatabaseArrowDownRegular />} onClick={() => setOpen(true)}>
        {children}
      </Button>
      {isOpen && <BulkDialog {...subject} onClose={() => setOpen(false)} />}
    </>
  );
}

export function BulkDialog({ title, preset, onClose }: Subject & { onClose: () => void }): ReactElement {
  const isSimulated = areSimulated(useAppInfo(), preset.platformKeys ?? []);
  const [request, setRequest] = useState<DownloadRequest>({
    ...BLANK_REQUEST,
    units: useUnitSystem(),
    ...preset,
  });
  const [validity, setValidity] = useState({ depth: true, name: true });
  const { folderField, command, start, isStarting, failure } = useStartDownload(
    () => call('downloads.start', request),
    onClose,
    request,
  );
  const startIfFinished = (): void => {
    if (!focusUnfinishedDay()) start();
  };

  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button
        appearance="primary"
        disabledFocusable={isStarting || !validity.depth || !validity.name || isReversed(request)}
        onClick={startIfFinished}
      >
        Start download
      </Button>
    </>
  );
  return (
    <Modal
      title={`Download ${title}${isSimulated ? ' (simulated)' : ''}`}
      width={820}
      actions={actions}
      onClose={onClose}
    >
      <RequestFields
        request={request}
        onChange={(changes) => setRequest({ ...request, ...changes })}
        onValidity={(field, isValid) => setValidity({ ...validity, [field]: isValid })}
      />
      <FolderField {...folderField} />
      <Field label="The same from the command line">
        <CopyLine text={command} />
      </Field>
      <FailureNote failure={failure} />
    </Modal>
  );
}
