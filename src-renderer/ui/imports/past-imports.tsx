import { Badge, Button, Link, makeStyles, mergeClasses } from '@fluentui/react-components';
import { ArrowUndoRegular } from '@fluentui/react-icons';
import { useState, type ReactElement, type ReactNode } from 'react';
import type { CallOutput } from '#shared/contract/contract.ts';
import { importedName } from '#shared/domain/imports.ts';
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import { platformRoute } from '#shared/domain/routes.ts';
import { listNames, plural } from '#shared/text/text.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { call, useCall } from '#renderer/data/queries.ts';
import { useLinkProps } from '../controls/link-button.tsx';
import { ConfirmDialog } from '../forms/form-dialogs.tsx';
import { formatLocalTime } from '../hooks/local-time.ts';
import { Panel } from '../page/panel.tsx';
import { useCommonStyles, useListStyles } from '../style/common-styles.ts';

type Import = CallOutput<'imports.list'>[number];

const useStyles = makeStyles({
  list: { overflowY: 'auto', maxHeight: '420px' },
  item: { alignItems: 'center', padding: '8px 2px' },
});

interface PastImportsProps {
  /** Every platform's, without it. */
  platformKey?: PlatformKey;
  /** A platform is gone once its only import has been undone. */
  onUndone?: (isGone: boolean) => void;
  children?: ReactNode;
}

/** Newest first. It is nothing where there are none. */
export function PastImports({ platformKey, onUndone, children }: PastImportsProps): ReactElement | null {
  const [styles, list, common] = [useStyles(), useListStyles(), useCommonStyles()];
  const canUndo = useAppInfo().label.features.imports;
  // The command line may have added to them since the last visit.
  const { data = [] } = useCall('imports.list', undefined, { staleTime: 0 });
  const [undoing, setUndoing] = useState<Import | null>(null);
  const imports = data.filter((each) => (platformKey ?? each.platformKey) === each.platformKey);
  const byPlatform = Map.groupBy(imports, (each) => each.platformKey);
  if (imports.length === 0) return null;
  return (
    <Panel title={platformKey ? 'Imports' : 'Past imports'}>
      <ul className={mergeClasses(list.list, styles.list)}>
        {imports.map((each) => (
          <li key={`${each.platformKey} ${each.importedAt}`} className={mergeClasses(list.item, styles.item)}>
            <Description entry={each} isNamed={!platformKey} />
            {canUndo && !each.isRunning && byPlatform.get(each.platformKey)?.[0] === each && (
              <Button
                size="small"
                icon={<ArrowUndoRegular />}
                aria-label={`Undo the import of ${listNames(each.files)}`}
                onClick={() => setUndoing(each)}
              >
                Undo
              </Button>
            )}
          </li>
        ))}
      </ul>
      {canUndo && byPlatform.size < imports.length && (
        <p className={common.caption}>A platform&apos;s imports are undone from the latest back.</p>
      )}
      {children}
      {undoing && (
        <UndoDialog
          entry={undoing}
          isOnly={byPlatform.get(undoing.platformKey)?.length === 1}
          onUndone={onUndone}
          onClose={() => setUndoing(null)}
        />
      )}
    </Panel>
  );
}

function Description({ entry, isNamed }: { entry: Import; isNamed: boolean }): ReactElement {
  const [list, common] = [useListStyles(), useCommonStyles()];
  const { platformKey, importedAt, files, added, isFinished, isRunning } = entry;
  const link = useLinkProps(platformRoute(platformKey));
  return (
    <div className={list.text}>
      {isNamed && (
        <Link {...link} appearance="subtle" className={list.name}>
          {importedName(platformKey)}
        </Link>
      )}
      <span>{listNames(files)}</span>
      <span className={common.caption}>
        {plural(added, 'value')} · {formatLocalTime(importedAt)}
      </span>
      {!isFinished && (
        <span className={common.caption}>
          <Badge appearance="tint" color={isRunning ? 'brand' : 'severe'}>
            {isRunning ? 'Running' : 'Unfinished'}
          </Badge>
          {!isRunning && ' It was cut off. Import the files again to add the rest.'}
        </span>
      )}
    </div>
  );
}

interface UndoDialogProps {
  entry: Import;
  isOnly: boolean;
  onUndone: PastImportsProps['onUndone'];
  onClose: () => void;
}

function UndoDialog({ entry, isOnly, onUndone, onClose }: UndoDialogProps): ReactElement {
  const { platformKey, importedAt, files, added } = entry;
  const undo = async (): Promise<void> => {
    await call('imports.undo', { platformKey, importedAt });
    onUndone?.(isOnly);
  };
  return (
    <ConfirmDialog title="Undo this import?" action="Undo" refusal="Keep" onConfirm={undo} onClose={onClose}>
      <div>
        This takes the {plural(added, 'value')} from {listNames(files)} out of {importedName(platformKey)}.
        {isOnly && ' It has no other import, so the platform goes too.'} To have them again, you will need the
        {files.length > 1 ? ' files' : ' file'} or a backup.
      </div>
    </ConfirmDialog>
  );
}
