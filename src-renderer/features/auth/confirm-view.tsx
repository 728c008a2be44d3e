import type { ReactElement } from 'react';
import { identityInputs } from '#shared/domain/identity.ts';
import { call } from '#renderer/data/bridge.ts';
import { CodeField, CodeNote, Form, SubmitButton } from '#renderer/ui/forms/form.tsx';
import { useForm } from '#renderer/ui/forms/use-form.ts';
import { FailureToast, useToast } from '#renderer/ui/page/toasts.tsx';
import { ViewHeading, ViewLink } from './view-parts.tsx';
import { forgetUnconfirmed, type ViewProps } from './views.ts';

export function ConfirmView({ account, show }: ViewProps<'confirm-sign-up'>): ReactElement {
  const { username, login, destination } = account;
  const toast = useToast();
  const form = useForm(identityInputs.confirmSignUp, { username, code: '' }, async (input) => {
    await call('identity.confirmSignUp', input);
    forgetUnconfirmed();
    show({ name: 'sign-in', login, notice: 'Your account is confirmed. Sign in to continue.' });
  });
  const resend = async (): Promise<void> => {
    const sent = await call('identity.resendConfirmation', { username });
    toast({ intent: 'success', title: 'Confirmation code resent.', body: sent.destination ?? login });
  };
  return (
    <>
      <ViewHeading title="Confirm your account">
        <CodeNote destination={destination} />
      </ViewHeading>
      <Form form={form}>
        <CodeField {...form.field('code')} />
        <FailureToast failure={form.failure} />
        <SubmitButton form={form}>Confirm</SubmitButton>
      </Form>
      <ViewLink question="No code?" onClick={() => form.run(resend)}>
        Resend code
      </ViewLink>
      <ViewLink onClick={() => show({ name: 'sign-in' })}>Back to sign in</ViewLink>
    </>
  );
}
