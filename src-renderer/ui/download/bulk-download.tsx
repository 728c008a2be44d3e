import {
  Button,
  Dialog,
  DialogActions,
  DialogBody,
  DialogContent,
  DialogSurface,
  DialogTitle,
  DialogTrigger,
  Field,
  makeStyles,
  mergeClasses,
  MessageBar,
  MessageBarBody,
} from '@fluentui/react-components';
import { DatabaseArrowDownRegular } from '@fluentui/react-icons';
import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { BLANK_REQUEST, type DownloadRequest } from '#shared/downloads.ts';
import { ROUTES } from '#shared/routes.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { call } from '#renderer/data/bridge.ts';
import { useUnitSystem } from '#renderer/data/preferences.ts';
import { queryOf } from '#renderer/data/queries.ts';
import { useCommonStyles } from '#renderer/ui/common-styles.ts';
import { CopyLine } from '#renderer/ui/copy-line.tsx';
import { isReversed } from '#renderer/ui/day-fields.tsx';
import { FolderField } from './folder-field.tsx';
import { RequestFields } from './request-fields.tsx';

const useStyles = makeStyles({
  surface: { maxWidth: 'min(820px, 100vw)' },
  form: { gap: '14px', paddingBottom: '8px' },
});

interface Subject {
  /** Completes "Download ...". */
  title: string;
  /** What the request starts as; it must name platforms or a lake. */
  preset: Partial<DownloadRequest>;
}

type BulkDownloadProps = Subject & { appearance?: 'primary' | 'secondary'; children?: string };

/** A button for the dialog that queues a download of any size. */
export function BulkDownload({
  appearance = 'primary',
  children = 'Bulk download',
  ...subject
}: BulkDownloadProps): ReactElement | null {
  const styles = useStyles();
  if (!useAppInfo().label.features.downloadData) return null;
  return (
    <Dialog>
      <DialogTrigger disableButtonEnhancement>
        <Button appearance={appearance} icon={<DatabaseArrowDownRegular />}>
          {children}
        </Button>
      </DialogTrigger>
      <DialogSurface className={styles.surface}>
        <BulkForm {...subject} />
      </DialogSurface>
    </Dialog>
  );
}

function BulkForm({ title, preset }: Subject): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const { isSimulated } = useAppInfo();
  const [request, setRequest] = useState<DownloadRequest>({
    ...BLANK_REQUEST,
    units: useUnitSystem(),
    ...preset,
  });
  const [typed, setTyped] = useState<string | null>(null);
  const { data: preview } = useQuery({
    ...queryOf('downloads.preview', request),
    placeholderData: keepPreviousData,
  });

  const navigate = useNavigate();
  const { mutate, isPending, error } = useMutation({
    mutationFn: async () => {
      if (typed !== null) await call('downloads.chooseFolder', { typed });
      await call('downloads.start', request);
    },
    onSuccess: () => navigate(ROUTES.downloads),
  });

  return (
    <DialogBody>
      <DialogTitle>
        Download {title}
        {isSimulated && ' (simulated)'}
      </DialogTitle>
      <DialogContent className={mergeClasses(common.stack, styles.form)}>
        <RequestFields request={request} onChange={(changes) => setRequest({ ...request, ...changes })} />
        <FolderField folder={preview?.folder ?? ''} typed={typed} onType={setTyped} />
        <Field label="The same from the command line">
          <CopyLine text={preview?.command ?? ''} />
        </Field>
        {error && (
          <MessageBar intent="error" layout="multiline">
            <MessageBarBody>{error.message}</MessageBarBody>
          </MessageBar>
        )}
      </DialogContent>
      <DialogActions>
        <Button
          appearance="primary"
          disabledFocusable={isPending || isReversed(request)}
          onClick={() => mutate()}
        >
          Start download
        </Button>
        <DialogTrigger disableButtonEnhancement>
          <Button>Cancel</Button>
        </DialogTrigger>
      </DialogActions>
    </DialogBody>
  );
}
