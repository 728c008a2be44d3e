import type { ReactElement } from 'react';
import { z } from 'zod';
import { MAX_WORKSPACE_NAME } from '#shared/contract/calls/workspaces.ts';
import type { PlotRequest } from '#shared/domain/plot.ts';
import { call } from '#renderer/data/bridge.ts';
import { FormDialog } from '#renderer/ui/forms/form-dialog.tsx';
import { FailureNote, TextField } from '#renderer/ui/forms/form.tsx';
import { useForm } from '#renderer/ui/forms/use-form.ts';

const schema = z.object({
  name: z
    .string()
    .trim()
    .min(1, 'Name is required')
    .max(MAX_WORKSPACE_NAME, `Use at most ${MAX_WORKSPACE_NAME} characters.`),
});

interface NameDialogProps {
  /** With an `id`, it is renamed. */
  workspace: { id?: number; name: string; plot: PlotRequest };
  onSaved?: (id: number) => void;
  onClose: () => void;
}

export function NameDialog({ workspace, onSaved, onClose }: NameDialogProps): ReactElement {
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
        hint="Its series and period are kept on this computer."
        autoFocus
      />
      <FailureNote failure={form.failure} />
    </FormDialog>
  );
}
