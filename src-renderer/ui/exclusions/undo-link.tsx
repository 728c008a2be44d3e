import { Link, ToastTrigger } from '@fluentui/react-components';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';

/** For a toast, which it closes. */
export function UndoLink({ undo }: { undo: () => Promise<unknown> }): ReactElement {
  const { mutate } = useMutation({ mutationFn: undo, meta: { failureTitle: 'It could not be undone.' } });
  return (
    <ToastTrigger>
      <Link onClick={() => mutate()}>Undo</Link>
    </ToastTrigger>
  );
}
