import { Button, Field, makeStyles, mergeClasses, Spinner } from '@fluentui/react-components';
import { ArrowUndoRegular, SaveRegular } from '@fluentui/react-icons';
import { useState, type ReactElement } from 'react';
import { call } from '#renderer/data/bridge.ts';
import { useCall } from '#renderer/data/queries.ts';
import { CopyLine } from '#renderer/ui/controls/copy-line.tsx';
import { useSaveFile } from '#renderer/ui/page/use-save-file.tsx';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { RestoreDialog } from './restore-dialog.tsx';

const useStyles = makeStyles({
  card: { padding: '14px 18px 18px' },
  words: { flex: '1 1 320px', gap: '2px' },
});

export function BackupCard(): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const { data: commands } = useCall('backup.commands');
  const [isRestoring, setRestoring] = useState(false);
  const save = useSaveFile('The backup could not be saved.', async () => {
    const saved = await call('backup.save');
    return saved && { file: saved.file, title: saved.summary, warning: saved.warnings.join(' ') };
  });

  return (
    <section aria-label="Backup" className={mergeClasses(common.card, common.stack, styles.card)}>
      <div className={common.row}>
        <div className={mergeClasses(common.stack, styles.words)}>
          <h2 className={common.heading}>Backup</h2>
          <p className={common.caption}>
            One file with your favorites, alerts, workspaces and settings, and the history that no archive can
            bring back.
          </p>
        </div>
        <Button
          icon={save.isPending ? <Spinner size="extra-tiny" /> : <SaveRegular />}
          disabledFocusable={save.isPending}
          onClick={() => save.mutate()}
        >
          Back up
        </Button>
        <Button icon={<ArrowUndoRegular />} onClick={() => setRestoring(true)}>
          Restore
        </Button>
      </div>
      <Field label="The same from the command line">
        <CopyLine text={commands?.backup ?? ''} />
      </Field>
      {isRestoring && <RestoreDialog command={commands?.restore ?? ''} onClose={() => setRestoring(false)} />}
    </section>
  );
}
