import { Button, Field, Input, makeStyles, mergeClasses, Spinner, Switch } from '@fluentui/react-components';
import { ArrowSyncRegular, FolderOpenRegular, FolderSyncRegular } from '@fluentui/react-icons';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import type { ListedFolder } from '#shared/domain/downloads.ts';
import { KEPT_FOLDER_INTERVAL } from '#shared/domain/jobs.ts';
import { showControls } from '#shared/text/text.ts';
import { HOUR } from '#shared/time/time.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { call, useAction } from '#renderer/data/queries.ts';
import { CopyLine } from '#renderer/ui/controls/copy-line.tsx';
import { Note } from '#renderer/ui/controls/note.tsx';
import { FailureNote } from '#renderer/ui/forms/form.tsx';
import { Modal } from '#renderer/ui/forms/modal.tsx';
import { When } from '#renderer/ui/platform/reading.tsx';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';

const SCHEDULE = `Updated every ${KEPT_FOLDER_INTERVAL / HOUR} hours while Seiche runs. Names stay the same, and updates.log lists what changed.`;

const useStyles = makeStyles({
  card: { gap: '10px', padding: '14px 18px', overflowWrap: 'anywhere' },
  titles: { flex: '1 1 260px', gap: '2px' },
  actions: { gap: '6px' },
  status: { fontSize: '13px', justifyContent: 'flex-start' },
  problems: { margin: 0, padding: 0, listStyleType: 'none', maxHeight: '200px', overflowY: 'auto' },
});

export function KeptFolders({ folders }: { folders: readonly ListedFolder[] }): ReactElement | null {
  const common = useCommonStyles();
  if (folders.length === 0) return null;
  return (
    <section className={common.stack}>
      <h2 className={common.overline}>Folders kept current</h2>
      {folders.map((kept) => (
        <FolderCard key={kept.folder} kept={kept} />
      ))}
    </section>
  );
}

function FolderCard({ kept: { folder, last, activity, command } }: { kept: ListedFolder }): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const { isDesktop } = useAppInfo();
  const control = useAction('downloads.controlFolder', 'That could not be done with this folder.');
  return (
    <article aria-label={folder} className={mergeClasses(common.card, common.stack, styles.card)}>
      <div className={common.row}>
        <div className={mergeClasses(common.stack, styles.titles)}>
          <h3 className={common.heading}>{folder}</h3>
          <p className={common.caption}>{SCHEDULE}</p>
        </div>
        <div className={mergeClasses(common.row, styles.actions)}>
          <Switch checked label="Keep current" onChange={() => control({ folder, action: 'release' })} />
          <Button
            icon={<ArrowSyncRegular />}
            disabledFocusable={activity !== null}
            onClick={() => control({ folder, action: 'update' })}
          >
            Update now
          </Button>
          {isDesktop && (
            <Button icon={<FolderOpenRegular />} onClick={() => control({ folder, action: 'reveal' })}>
              Show in folder
            </Button>
          )}
        </div>
      </div>
      <div role="status" className={styles.status}>
        {activity !== null ? (
          <Spinner className={styles.status} size="extra-tiny" label={activity} />
        ) : last ? (
          <>
            Checked <When time={last.at} isBrief />. {last.summary}
          </>
        ) : (
          'Not checked yet.'
        )}
      </div>
      {activity === null && last && last.problems.length > 0 && (
        <Note intent="warning">
          <ul tabIndex={0} className={styles.problems}>
            {last.problems.map((problem, index) => (
              <li key={index}>{showControls(problem)}</li>
            ))}
          </ul>
        </Note>
      )}
      <CopyLine text={command} />
    </article>
  );
}

/** The desktop app has the system's dialog. In a browser the path is typed. */
export function KeepFolder(): ReactElement | null {
  const { isDesktop, label } = useAppInfo();
  const keep = useAction('downloads.keepFolder', 'This folder cannot be kept current.');
  const [isTyping, setTyping] = useState(false);
  if (!label.features.downloadData) return null;
  return (
    <>
      <Button icon={<FolderSyncRegular />} onClick={() => (isDesktop ? keep({}) : setTyping(true))}>
        Keep a folder current
      </Button>
      {isTyping && <PathDialog onClose={() => setTyping(false)} />}
    </>
  );
}

function PathDialog({ onClose }: { onClose: () => void }): ReactElement {
  const [typed, setTyped] = useState('');
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => call('downloads.keepFolder', { typed }),
    onSuccess: onClose,
  });
  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button
        appearance="primary"
        disabledFocusable={isPending || typed.trim() === ''}
        onClick={() => mutate()}
      >
        Keep current
      </Button>
    </>
  );
  return (
    <Modal title="Keep a folder current" actions={actions} onClose={onClose}>
      <Field
        label="Folder"
        hint="A folder of Seiche's downloads, your own or a colleague's, with its datapackage.json."
      >
        <Input
          value={typed}
          onChange={(_, { value }) => setTyped(value)}
          onKeyDown={({ key }) => key === 'Enter' && mutate()}
        />
      </Field>
      <FailureNote failure={error?.message ?? null} />
    </Modal>
  );
}
