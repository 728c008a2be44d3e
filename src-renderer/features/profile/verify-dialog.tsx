import { Button } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { identityInputs, type Delivery, type IdentityInput } from '#shared/domain/identity.ts';
import { call } from '#renderer/data/bridge.ts';
import { CodeNote } from '#renderer/ui/forms/code-note.tsx';
import { CodeField, Form, SubmitButton } from '#renderer/ui/forms/form.tsx';
import { Modal } from '#renderer/ui/forms/modal.tsx';
import { FailureToast, useToast } from '#renderer/ui/page/toasts.tsx';
import { useForm } from '#renderer/ui/forms/use-form.ts';

type VerifyDialogProps = IdentityInput<'sendVerification'> &
  Delivery & { label: string; onClose: () => void };

export function VerifyDialog({ name, label, destination, onClose }: VerifyDialogProps): ReactElement {
  const toast = useToast();
  const form = useForm(identityInputs.verifyAttribute, { name, code: '' }, async (input) => {
    await call('identity.verifyAttribute', input);
    toast({ intent: 'success', title: `${label} verified successfully.` });
    onClose();
  });
  const resend = async (): Promise<void> => {
    const sent = await call('identity.sendVerification', { name });
    toast({ intent: 'success', title: `${label} verification code resent.`, body: sent.destination ?? '' });
  };
  const actions = (
    <>
      <Button onClick={() => form.run(resend)}>Resend code</Button>
      <SubmitButton form={form}>Confirm</SubmitButton>
    </>
  );
  return (
    <Modal title={`Verify your ${label.toLowerCase()}`} width={420} actions={actions} onClose={onClose}>
      <div>
        <CodeNote destination={destination} />
      </div>
      <Form form={form}>
        <CodeField {...form.field('code')} />
        <FailureToast failure={form.failure} />
      </Form>
    </Modal>
  );
}
