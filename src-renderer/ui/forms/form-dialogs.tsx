import { Button } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { FailureNote, Form, SubmitButton, useAttempt, type FormState } from './form.tsx';
import { Modal } from './modal.tsx';

interface FormDialogProps {
  title: string;
  form: FormState;
  /** What the button that submits it says. */
  action: string;
  onClose: () => void;
  children: ReactNode;
}

interface ConfirmDialogProps {
  title: string;
  /** What the button says. */
  action: string;
  /** What the button that leaves things alone says. */
  refusal?: string;
  /** Null while it cannot be done. */
  onConfirm: (() => Promise<unknown>) | null;
  onClose: () => void;
  children: ReactNode;
}

/** Closes once the work is done, and otherwise says why it was not. */
export function ConfirmDialog(props: ConfirmDialogProps): ReactElement {
  const { title, action, refusal = 'Cancel', onConfirm, onClose, children } = props;
  const { isBusy, failure, run } = useAttempt();
  const actions = (
    <>
      <Button onClick={onClose}>{refusal}</Button>
      <Button
        appearance="primary"
        disabledFocusable={isBusy || !onConfirm}
        onClick={() => onConfirm && run(() => onConfirm().then(onClose))}
      >
        {action}
      </Button>
    </>
  );
  return (
    <Modal title={title} width={460} actions={actions} onClose={onClose}>
      {children}
      <FailureNote failure={failure} />
    </Modal>
  );
}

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
