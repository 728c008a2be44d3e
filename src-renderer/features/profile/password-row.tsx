import { Button } from '@fluentui/react-components';
import { useState, type ReactElement } from 'react';
import { identityInputs } from '#shared/domain/identity.ts';
import { call } from '#renderer/data/bridge.ts';
import { FormDialog } from '#renderer/ui/forms/form-dialog.tsx';
import { NewPasswordField, PasswordField } from '#renderer/ui/forms/form.tsx';
import { FailureToast, useToast } from '#renderer/ui/page/toasts.tsx';
import { useForm } from '#renderer/ui/forms/use-form.ts';
import { DetailRow } from './detail-row.tsx';

export function PasswordRow(): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const change = (
    <Button appearance="subtle" onClick={() => setOpen(true)}>
      Change password
    </Button>
  );
  return (
    <>
      <DetailRow label="Password" action={change}>
        <span aria-hidden>••••••••</span>
      </DetailRow>
      {isOpen && <PasswordDialog onClose={() => setOpen(false)} />}
    </>
  );
}

function PasswordDialog({ onClose }: { onClose: () => void }): ReactElement {
  const toast = useToast();
  const form = useForm(identityInputs.changePassword, { oldPassword: '', newPassword: '' }, async (input) => {
    await call('identity.changePassword', input);
    toast({ intent: 'success', title: 'Password updated successfully.' });
    onClose();
  });
  return (
    <FormDialog title="Change password" form={form} action="Save" onClose={onClose}>
      <PasswordField
        {...form.field('oldPassword')}
        label="Current password"
        autoComplete="current-password"
        autoFocus
      />
      <NewPasswordField {...form.field('newPassword')} />
      <FailureToast failure={form.failure} />
    </FormDialog>
  );
}
