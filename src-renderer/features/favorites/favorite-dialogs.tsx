import type { ReactElement } from 'react';
import { z } from 'zod';
import { nameSchema } from '#shared/domain/account.ts';
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import { call } from '#renderer/data/queries.ts';
import { ConfirmDialog, FormDialog } from '#renderer/ui/forms/form-dialogs.tsx';
import { FailureNote, TextField, useForm } from '#renderer/ui/forms/form.tsx';
import { useToast } from '#renderer/ui/page/toasts.tsx';

const renaming = z.object({ nickname: nameSchema });

interface FavoriteDialogProps {
  platformKey: PlatformKey;
  name: string;
  onClose: () => void;
}

export function RenameDialog(
  props: FavoriteDialogProps & { platformName: string | undefined },
): ReactElement {
  const { platformKey, name, platformName = name, onClose } = props;
  const form = useForm(renaming, { nickname: name }, async ({ nickname }) => {
    await call('favorites.rename', { platformKey, nickname });
    onClose();
  });
  return (
    <FormDialog title="Rename favorite" form={form} action="Save Changes" onClose={onClose}>
      <TextField
        {...form.field('nickname')}
        label="Name"
        hint={`Your own name for ${platformName}.`}
        autoFocus
      />
      <FailureNote failure={form.failure} />
    </FormDialog>
  );
}

export function RemoveDialog({ platformKey, name, onClose }: FavoriteDialogProps): ReactElement {
  const toast = useToast();
  const remove = async (): Promise<void> => {
    await call('favorites.set', { platformKey, isFavorite: false });
    toast({ intent: 'success', title: 'Platform successfully removed from favorites', body: name });
  };
  return (
    <ConfirmDialog
      title="Remove favorite"
      action="Remove Favorite"
      refusal="Keep Favorite"
      onConfirm={remove}
      onClose={onClose}
    >
      {`Are you sure you wish to remove '${name}' from your favorite platforms?`}
    </ConfirmDialog>
  );
}
