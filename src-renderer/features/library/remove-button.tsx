import {
  Button,
  Dialog,
  DialogActions,
  DialogBody,
  DialogContent,
  DialogSurface,
  DialogTitle,
  DialogTrigger,
  MessageBar,
  MessageBarBody,
  MessageBarTitle,
} from '@fluentui/react-components';
import { DeleteRegular } from '@fluentui/react-icons';
import type { ReactElement } from 'react';
import type { Holding } from '#shared/downloads.ts';
import { formatBytes, plural } from '#shared/text.ts';
import { useAction } from '#renderer/data/actions.ts';
import { useCommonStyles } from '#renderer/ui/common-styles.ts';

export function RemoveButton({
  holding: { datasetId, name, values, bytes, isIrreplaceable },
}: {
  holding: Holding;
}): ReactElement {
  const common = useCommonStyles();
  const remove = useAction('library.remove', `${name} could not be removed.`);
  return (
    <Dialog modalType="alert">
      <DialogTrigger disableButtonEnhancement>
        <Button appearance="subtle" icon={<DeleteRegular />} aria-label={`Remove ${name}`} title="Remove" />
      </DialogTrigger>
      <DialogSurface>
        <DialogBody>
          <DialogTitle>Remove {name} from the library?</DialogTitle>
          <DialogContent className={common.stack}>
            <div>
              This frees {formatBytes(bytes)} by deleting {plural(values, 'value')}. Files that you have
              downloaded stay.
              {!isIrreplaceable && ' The archive can bring the data back.'}
            </div>
            {isIrreplaceable && (
              <MessageBar intent="warning" layout="multiline">
                <MessageBarBody>
                  <MessageBarTitle>This may be the only copy.</MessageBarTitle>
                  No archive is known to have all of it, and the portal forgets after 30 days.
                </MessageBarBody>
              </MessageBar>
            )}
          </DialogContent>
          <DialogActions>
            <DialogTrigger disableButtonEnhancement>
              <Button>Keep</Button>
            </DialogTrigger>
            <DialogTrigger disableButtonEnhancement>
              <Button appearance="primary" onClick={() => remove({ datasetId })}>
                Remove
              </Button>
            </DialogTrigger>
          </DialogActions>
        </DialogBody>
      </DialogSurface>
    </Dialog>
  );
}
