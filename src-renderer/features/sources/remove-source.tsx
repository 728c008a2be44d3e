import { Button, Field, MessageBarTitle } from '@fluentui/react-components';
import { DeleteRegular } from '@fluentui/react-icons';
import { useState, type ReactElement } from 'react';
import { call, useCall } from '#renderer/data/queries.ts';
import { CopyLine } from '#renderer/ui/controls/copy-line.tsx';
import { Note } from '#renderer/ui/controls/note.tsx';
import { ConfirmDialog } from '#renderer/ui/forms/form-dialogs.tsx';
import { FailureNote } from '#renderer/ui/forms/form.tsx';

export function RemoveSource({ name }: { name: string }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button
        appearance="subtle"
        size="small"
        icon={<DeleteRegular />}
        aria-label={`Remove ${name}`}
        onClick={() => setOpen(true)}
      >
        Remove
      </Button>
      {isOpen && <RemovalDialog name={name} onClose={() => setOpen(false)} />}
    </>
  );
}

function RemovalDialog({ name, onClose }: { name: string; onClose: () => void }): ReactElement {
  // A command may have fetched values since the dialog was last open.
  const { data: removal, error } = useCall('sources.removal', { name }, { gcTime: 0 });
  return (
    <ConfirmDialog
      title={`Remove the source ${name}?`}
      action="Remove"
      refusal="Keep"
      onConfirm={removal ? () => call('sources.remove', { name, discard: removal.loss !== null }) : null}
      onClose={onClose}
    >
      {removal?.effects.map((effect) => (
        <div key={effect}>{effect}</div>
      ))}
      {removal?.loss && (
        <Note intent="warning">
          <MessageBarTitle>This may be the only copy.</MessageBarTitle>
          {removal.loss}
        </Note>
      )}
      <Field label="The same from the command line">
        <CopyLine text={removal?.command ?? ''} />
      </Field>
      <FailureNote failure={error?.message ?? null} />
    </ConfirmDialog>
  );
}
