import { Button, makeStyles, mergeClasses, ProgressBar, tokens } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { formatBytes, plural } from '#shared/text/text.ts';
import { useAction, useCall } from '#renderer/data/queries.ts';
import { FailureNote } from '#renderer/ui/forms/form.tsx';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { startAfresh, type ChosenFile, type Session } from './session.ts';

const PROGRESS_INTERVAL = 300;

const useStyles = makeStyles({
  bar: {
    position: 'sticky',
    bottom: '12px',
    zIndex: 1,
    padding: '12px 18px',
    outlineColor: tokens.colorNeutralStroke1,
    boxShadow: tokens.shadow16,
  },
  status: { flex: '1 1 220px', gap: '6px', overflowWrap: 'anywhere', color: tokens.colorNeutralForeground2 },
});

interface ActionBarProps {
  session: Session;
  obstacle: string | null;
  /** Null while it cannot be done. */
  onImport: (() => void) | null;
}

/** Stays in view however many columns there are, and says why Import is off. */
export function ActionBar({
  session: { files, runId, failure },
  obstacle,
  onImport,
}: ActionBarProps): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const cancel = useAction('imports.cancel', 'The import could not be canceled.');
  const status = (): ReactNode => {
    if (runId !== null) return <Running runId={runId} files={files} />;
    if (files.some(({ isSent, refusal }) => !isSent && refusal === null)) return <Sending files={files} />;
    return (
      <span role="status">{obstacle ?? (onImport ? 'Ready. An import can be undone.' : 'Reading...')}</span>
    );
  };
  return (
    <div className={mergeClasses(common.floating, common.stack, styles.bar)}>
      <FailureNote failure={failure} />
      <div className={common.row}>
        <div className={mergeClasses(common.stack, styles.status)}>{status()}</div>
        <Button onClick={() => (runId === null ? startAfresh() : cancel({ runId }))}>
          {runId === null ? 'Discard' : 'Cancel'}
        </Button>
        <Button
          appearance="primary"
          disabledFocusable={runId !== null || !onImport}
          onClick={() => onImport?.()}
        >
          Import
        </Button>
      </div>
    </div>
  );
}

function Progress({ fraction, children }: { fraction: number | null; children: string }): ReactElement {
  return (
    <>
      {children}
      <ProgressBar aria-label={children} {...(fraction !== null && { value: fraction })} />
    </>
  );
}

function Sending({ files }: { files: readonly ChosenFile[] }): ReactElement {
  const usable = files.filter(({ refusal }) => refusal === null);
  const sent = usable.reduce((sum, each) => sum + each.sent, 0);
  const size = usable.reduce((sum, { file }) => sum + file.size, 0);
  return (
    <Progress
      fraction={sent / (size || 1)}
    >{`Opening: ${formatBytes(sent)} of ${formatBytes(size)}`}</Progress>
  );
}

function Running({ runId, files }: { runId: string; files: readonly ChosenFile[] }): ReactElement {
  const { data } = useCall('imports.progress', { runId }, { refetchInterval: PROGRESS_INTERVAL, gcTime: 0 });
  if (!data) return <Progress fraction={null}>Importing...</Progress>;
  if (data.file === null)
    return <Progress fraction={null}>Waiting for another import into this platform...</Progress>;
  const place = files.length > 1 ? ` (${data.file + 1} of ${files.length})` : '';
  const rows = data.rows > 0 ? `: ${plural(data.rows, 'row')}` : '';
  return (
    <Progress fraction={data.fraction}>{`Importing ${files[data.file]?.file.name}${place}${rows}`}</Progress>
  );
}
