import { Button, MessageBarTitle } from '@fluentui/react-components';
import { DeleteRegular } from '@fluentui/react-icons';
import { useState, type ReactElement } from 'react';
import type { Holding } from '#shared/domain/downloads.ts';
import { formatBytes, plural } from '#shared/text/text.ts';
import { call } from '#renderer/data/bridge.ts';
import { ConfirmDialog } from '#renderer/ui/forms/confirm-dialog.tsx';
import { Note } from '#renderer/ui/controls/note.tsx';

export function RemoveButton({
  holding: { platformKey, name, values, bytes, isIrreplaceable },
}: {
  holding: Holding;
}): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button
        appearance="subtle"
        icon={<DeleteRegular />}
        aria-label={`Remove ${name}`}
        title="Remove"
        onClick={() => setOpen(true)}
      />
      {isOpen && (
        <ConfirmDialog
          title={`Remove ${name} from the library?`}
          action="Remove"
          refusal="Keep"
          onConfirm={() => call('library.remove', { platformKey })}
          onClose={() => setOpen(false)}
        >
          <div>
            This frees {formatBytes(bytes)} by deleting {plural(values, 'value')}. Files that you have
            downloaded stay.
            {!isIrreplaceable && ' The archive can bring the data back.'}
          </div>
          {isIrreplaceable && (
            <Note intent="warning">
              <MessageBarTitle>This may be the only copy.</MessageBarTitle>
              No archive is known to have all of it, and the portal gives only the last 29 days. Back up first
              to keep it.
            </Note>
          )}
        </ConfirmDialog>
      )}
    </>
  );
}
