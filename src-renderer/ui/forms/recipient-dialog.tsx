import { Button } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { Modal } from './modal.tsx';

/** Greets someone who has followed a shared link. */
export function RecipientDialog(props: { onClose: () => void; children: ReactNode }): ReactElement {
  const { onClose, children } = props;
  return (
    <Modal
      title={`Dive Deep with ${useAppInfo().label.title}`}
      onClose={onClose}
      actions={
        <Button appearance="primary" onClick={onClose}>
          View Current Conditions
        </Button>
      }
    >
      {children}
    </Modal>
  );
}
