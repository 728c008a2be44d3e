import { Button } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { Form, SubmitButton } from './form.tsx';
import { Modal } from './modal.tsx';
import type { FormState } from './use-form.ts';

interface FormDialogProps {
  title: string;
  form: FormState;
  /** What the button that submits it says. */
  action: string;
  onClose: () => void;
  children: ReactNode;
}

/** A few fields in a dialog. */
export function FormDialog({ title, form, action, onClose, children }: FormDialogProps): ReactElement {
  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <SubmitButton form={form}>{action}</SubmitButton>
    </>
  );
  return (
    <Modal title={title} width={440} actions={actions} onClose={onClose}>
      <Form form={form}>{children}</Form>
    </Modal>
  );
}
