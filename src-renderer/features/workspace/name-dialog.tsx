import { Button, Field, Input } from '@fluentui/react-components';
import { useMutation } from '@tanstack/react-query';
import { useId, useState, type ReactElement } from 'react';
import { MAX_WORKSPACE_NAME } from '#shared/calls/workspaces.ts';
import type { PlotRequest } from '#shared/plot.ts';
import { call } from '#renderer/data/bridge.ts';
import { Modal } from '#renderer/ui/modal.tsx';

interface NameDialogProps {
  /** With an `id`, it is renamed. */
  workspace: { id?: number; name: string; plot: PlotRequest };
  onSaved?: (id: number) => void;
  onClose: () => void;
}

export function NameDialog({ workspace, onSaved, onClose }: NameDialogProps): ReactElement {
  const formId = useId();
  const [name, setName] = useState(workspace.name);
  const { mutate, reset, error, isPending } = useMutation({
    mutationFn: () => call('workspaces.save', { id: workspace.id, plot: workspace.plot, name }),
    onSuccess: ({ id }) => {
      onSaved?.(id);
      onClose();
    },
  });
  const canSave = name.trim() !== '' && !isPending;
  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button appearance="primary" type="submit" form={formId} disabled={!canSave}>
        Save
      </Button>
    </>
  );
  return (
    <Modal
      title={workspace.id === undefined ? 'Save workspace' : 'Rename workspace'}
      width={420}
      actions={actions}
      onClose={onClose}
    >
      <form
        id={formId}
        onSubmit={(event) => {
          event.preventDefault();
          mutate();
        }}
      >
        <Field
          label="Name"
          hint="Its series and period are kept on this computer."
          validationMessage={error?.message ?? null}
        >
          <Input
            autoFocus
            maxLength={MAX_WORKSPACE_NAME}
            value={name}
            onChange={(_, { value }) => {
              setName(value);
              reset();
            }}
          />
        </Field>
      </form>
    </Modal>
  );
}
