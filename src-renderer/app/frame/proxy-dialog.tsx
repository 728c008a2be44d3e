import type { ReactElement } from 'react';
import { proxyLoginSchema } from '#shared/contract/calls/desktop.ts';
import { call } from '#renderer/data/queries.ts';
import { FormDialog } from '#renderer/ui/forms/form-dialogs.tsx';
import { PasswordField, TextField, useForm } from '#renderer/ui/forms/form.tsx';

export function ProxyDialog({ proxy, onClose }: { proxy: string; onClose: () => void }): ReactElement {
  const form = useForm(proxyLoginSchema, { username: '', password: '' }, (login) =>
    call('proxy.answer', { proxy, ...login }).then(onClose),
  );
  return (
    <FormDialog title="Sign in to the proxy" form={form} action="Connect" onClose={onClose}>
      <p>
        This network reaches the internet through <strong>{proxy}</strong>. Seiche sends your password only
        there, and remembers it if this computer has a keyring.
      </p>
      <TextField {...form.field('username')} label="User name" autoComplete="off" autoFocus />
      <PasswordField {...form.field('password')} label="Password" autoComplete="off" />
    </FormDialog>
  );
}
