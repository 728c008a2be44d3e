import {
  Button,
  MenuButton,
  MenuDivider,
  MenuGroup,
  MenuGroupHeader,
  MenuItem,
} from '@fluentui/react-components';
import {
  AddRegular,
  CheckmarkRegular,
  DeleteRegular,
  DesktopRegular,
  FolderOpenRegular,
  RenameRegular,
  SaveCopyRegular,
  SaveRegular,
} from '@fluentui/react-icons';
import { useEffect, useState, type ReactElement } from 'react';
import { z } from 'zod';
import { MAX_WORKSPACE_NAME, type Workspace } from '#shared/contract/calls/workspaces.ts';
import { plural } from '#shared/text/text.ts';
import { useAccount } from '#renderer/data/account.ts';
import { call, useAction, useCall } from '#renderer/data/queries.ts';
import { DropMenu } from '#renderer/ui/controls/drop-menu.tsx';
import { ConfirmDialog, FormDialog } from '#renderer/ui/forms/form-dialogs.tsx';
import { FailureNote, TextField, useForm } from '#renderer/ui/forms/form.tsx';

const schema = z.object({
  name: z
    .string()
    .trim()
    .min(1, 'Name is required')
    .max(MAX_WORKSPACE_NAME, `Use at most ${MAX_WORKSPACE_NAME} characters.`),
});

interface NameDialogProps {
  /** With an `id`, the dialog renames that workspace. */
  workspace: { id?: number; name: string; plot: Workspace['plot'] };
  onSaved?: (id: number) => void;
  onClose: () => void;
}

interface SavedWorkspacesProps {
  all: readonly Workspace[];
  /** The workspace that was opened, which may have been changed since. */
  current: Workspace | undefined;
  /** What is on the graph now. Null while that is nothing. */
  plot: Workspace['plot'] | null;
  /** Called with null to open an empty workspace. */
  onOpen: (workspace: Workspace | null) => void;
  /** Called while the graph is just as it was saved. */
  onSaved: () => void;
  /** What is on the graph now belongs to this workspace, or to none. */
  onBelong: (id: number | null) => void;
}

/** The buttons that save, reopen, rename and delete named workspaces. */
export function SavedWorkspaces(props: SavedWorkspacesProps): ReactElement {
  const { all, current, plot, onOpen, onSaved, onBelong } = props;
  const [dialog, setDialog] = useState<'save' | 'rename' | 'delete' | null>(null);
  const save = useAction('workspaces.save', 'The workspace could not be saved.');
  const isSaved = current !== undefined && JSON.stringify(current.plot) === JSON.stringify(plot);
  const close = (): void => setDialog(null);
  useEffect(() => {
    if (isSaved) onSaved();
  }, [isSaved, onSaved]);

  return (
    <>
      <DropMenu hasIcons button={<MenuButton icon={<FolderOpenRegular />}>Workspaces</MenuButton>}>
        <MenuItem icon={<AddRegular />} onClick={() => onOpen(null)}>
          New workspace
        </MenuItem>
        {current && (
          <>
            <MenuItem icon={<SaveCopyRegular />} disabled={!plot} onClick={() => setDialog('save')}>
              Save as new
            </MenuItem>
            <MenuItem icon={<RenameRegular />} onClick={() => setDialog('rename')}>
              Rename
            </MenuItem>
            <MenuItem icon={<DeleteRegular />} onClick={() => setDialog('delete')}>
              Delete
            </MenuItem>
          </>
        )}
        <MenuDivider />
        <MenuGroup>
          <MenuGroupHeader>{all.length > 0 ? 'Saved' : 'None saved yet'}</MenuGroupHeader>
          {all.map((workspace) => (
            <MenuItem
              key={workspace.id}
              {...(workspace === current && { icon: <CheckmarkRegular /> })}
              secondaryContent={`${workspace.plot.series.length} series`}
              onClick={() => onOpen(workspace)}
            >
              {workspace.name}
            </MenuItem>
          ))}
        </MenuGroup>
        <CopyLocalItem />
      </DropMenu>
      <Button
        icon={isSaved ? <CheckmarkRegular /> : <SaveRegular />}
        disabledFocusable={!plot || isSaved}
        onClick={() =>
          current && plot ? save({ id: current.id, name: current.name, plot }) : setDialog('save')
        }
      >
        {isSaved ? 'Saved' : current ? 'Save changes' : 'Save'}
      </Button>

      {dialog === 'save' && plot && (
        <NameDialog workspace={{ name: '', plot }} onSaved={onBelong} onClose={close} />
      )}
      {dialog === 'rename' && current && <NameDialog workspace={current} onClose={close} />}
      {dialog === 'delete' && current && (
        <ConfirmDialog
          title="Delete workspace"
          action="Delete"
          onConfirm={() => call('workspaces.delete', { id: current.id }).then(() => onBelong(null))}
          onClose={close}
        >
          “{current.name}” will no longer be saved. Its observations stay in the library.
        </ConfirmDialog>
      )}
    </>
  );
}

/** Brings over what was saved before signing in, whatever the answer to the offer at sign-in. */
function CopyLocalItem(): ReactElement | null {
  const { data: count = 0 } = useCall('workspaces.uncopied');
  const copy = useAction('workspaces.copyLocal', 'The workspaces could not be copied.');
  if (count === 0) return null;
  return (
    <MenuItem icon={<DesktopRegular />} persistOnClick onClick={() => copy()}>
      Copy {plural(count, 'workspace')} from this computer’s profile
    </MenuItem>
  );
}

function NameDialog({ workspace, onSaved, onClose }: NameDialogProps): ReactElement {
  const isSignedIn = useAccount().kind === 'portal';
  const form = useForm(schema, { name: workspace.name }, async ({ name }) => {
    const { id } = await call('workspaces.save', { id: workspace.id, plot: workspace.plot, name });
    onSaved?.(id);
    onClose();
  });
  return (
    <FormDialog
      title={workspace.id === undefined ? 'Save workspace' : 'Rename workspace'}
      form={form}
      action="Save"
      onClose={onClose}
    >
      <TextField
        {...form.field('name')}
        label="Name"
        hint={`Its series, period and layout are kept on this computer${isSignedIn ? ', for your account only' : ''}.`}
        autoFocus
      />
      <FailureNote failure={form.failure} />
    </FormDialog>
  );
}
