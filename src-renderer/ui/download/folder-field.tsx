import { Button, Field, Input, makeStyles } from '@fluentui/react-components';
import { FolderOpenRegular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { useAction } from '#renderer/data/queries.ts';

const useStyles = makeStyles({
  row: { display: 'flex', gap: '8px', minWidth: 0 },
  path: { flex: 1, minWidth: 0, '& input': { width: 0 } },
});

export interface FolderFieldProps {
  /** Null until the folder is known. Its late arrival would otherwise mix with what is being typed. */
  folder: string | null;
  /** What has been typed and not yet handed over, in a browser. */
  typed: string | null;
  onType: (typed: string) => void;
}

/** The desktop app has the system's dialog. In a browser the path is typed. */
export function FolderField({ folder, typed, onType }: FolderFieldProps): ReactElement {
  const styles = useStyles();
  const { isDesktop } = useAppInfo();
  const choose = useAction('downloads.chooseFolder', 'The folder could not be chosen.');
  return (
    <Field label="Folder">
      <div className={styles.row}>
        <Input
          className={styles.path}
          value={typed ?? folder ?? ''}
          readOnly={isDesktop || folder === null}
          onChange={(_, { value }) => onType(value)}
          onBlur={() => typed !== null && choose({ typed })}
        />
        {isDesktop && (
          <Button icon={<FolderOpenRegular />} onClick={() => choose({})}>
            Change
          </Button>
        )}
      </div>
    </Field>
  );
}
