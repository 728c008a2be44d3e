import { Button } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { z } from 'zod';
import { nameSchema } from '#shared/account.ts';
import { call } from '#renderer/data/bridge.ts';
import { FailureNote, Form, SubmitButton, TextField } from '#renderer/ui/form.tsx';
import { Modal } from '#renderer/ui/modal.tsx';
import { useToast } from '#renderer/ui/toasts.tsx';
import { useAttempt, useForm } from '#renderer/ui/use-form.ts';

const renaming = z.object({ nickname: nameSchema });

interface FavoriteDialogProps {
  datasetId: number;
  name: string;
  onClose: () => void;
}

export function RenameDialog({
  datasetId,
  name,
  platformName = name,
  onClose,
}: FavoriteDialogProps & { platformName: string | undefined }): ReactElement {
  const form = useForm(renaming, { nickname: name }, async ({ nickname }) => {
    await call('favorites.rename', { datasetId, nickname });
    onClose();
  });
  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <SubmitButton form={form}>Save Changes</SubmitButton>
    </>
  );
  return (
    <Modal title="Rename favorite" width={440} actions={actions} onClose={onClose}>
      <Form form={form}>
        <TextField
          {...form.field('nickname')}
          label="Name"
          hint={`Your own name for ${platformName}.`}
          autoFocus
        />
        <FailureNote failure={form.failure} />
      </Form>
    </Modal>
  );
}

export function RemoveDialog({ datasetId, name, onClose }: FavoriteDialogProps): ReactElement {
  const { isBusy, failure, run } = useAttempt();
  const toast = useToast();
  const remove = async (): Promise<void> => {
    await call('favorites.set', { datasetId, isFavorite: false });
    toast({ intent: 'success', title: 'Platform successfully removed from favorites', body: name });
    onClose();
  };
  const actions = (
    <>
      <Button onClick={onClose}>Keep Favorite</Button>
      <Button appearance="primary" disabledFocusable={isBusy} onClick={() => run(remove)}>
        Remove Favorite
      </Button>
    </>
  );
  return (
    <Modal title="Remove favorite" actions={actions} onClose={onClose}>
      <div style={{ overflowWrap: 'anywhere' }}>
        {`Are you sure you wish to remove '${name}' from your favorite platforms?`}
      </div>
      <FailureNote failure={failure} />
    </Modal>
  );
}
