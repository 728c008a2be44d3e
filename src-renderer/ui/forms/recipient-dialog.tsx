import { Button } from '@fluentui/react-components';
import { useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { Modal } from './modal.tsx';

/** Greets someone who has followed a shared link. */
export function RecipientDialog(props: { onClose: () => void; children: ReactNode }): ReactElement {
  const { onClose, children } = props;
  const button = useRef<HTMLButtonElement>(null);
  // The greeting opens with its screen, whose heading and drawers take the focus as they arrive.
  // Fluent would then hide the dialog from assistive tools, and Escape would not reach it.
  useLayoutEffect(() => {
    const page = document.getElementById('root');
    const takeBack = (): void => queueMicrotask(() => button.current?.focus());
    page?.addEventListener('focusin', takeBack);
    return () => page?.removeEventListener('focusin', takeBack);
  }, []);
  return (
    <Modal
      title={`Dive Deep with ${useAppInfo().label.title}`}
      onClose={onClose}
      actions={
        <Button ref={button} appearance="primary" onClick={onClose}>
          View Current Conditions
        </Button>
      }
    >
      {children}
    </Modal>
  );
}
