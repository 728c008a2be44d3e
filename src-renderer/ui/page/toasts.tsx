import {
  makeStyles,
  Toast,
  ToastBody,
  Toaster,
  ToastFooter,
  ToastTitle,
  useToastController,
  type ToastIntent,
} from '@fluentui/react-components';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useEffectEvent, type ReactElement, type ReactNode } from 'react';
import { messageOf } from '#shared/domain/errors.ts';
import { SECOND } from '#shared/time/time.ts';

interface Notice {
  intent: ToastIntent;
  title: string;
  body?: ReactNode;
  action?: ReactElement | undefined;
  position?: 'top';
  id?: string;
}

const TOASTER_ID = 'toaster';
const TIMEOUT = 5 * SECOND;
/** A link or button takes longer to read and reach. */
const TIMEOUT_WITH_ACTION = 10 * SECOND;

// Toasts lie above dialogs, which would otherwise cover them.
const useStyles = makeStyles({ layer: { zIndex: 1_000_001 } });

export function useToast(): (notice: Notice) => void {
  const { dispatchToast } = useToastController(TOASTER_ID);
  return ({ intent, title, body, action, position, id }) =>
    dispatchToast(
      <Toast>
        <ToastTitle>{title}</ToastTitle>
        {body && <ToastBody style={{ overflowWrap: 'anywhere' }}>{body}</ToastBody>}
        {action && <ToastFooter>{action}</ToastFooter>}
      </Toast>,
      {
        ...(id && { toastId: id }),
        intent,
        position: position ?? 'bottom-end',
        timeout: action ? TIMEOUT_WITH_ACTION : TIMEOUT,
      },
    );
}

/** Raises a toast above the form each time that the identity provider refuses it. */
export function FailureToast({ failure }: { failure: string | null }): null {
  const [toast, { dismissToast }] = [useToast(), useToastController(TOASTER_ID)];
  const show = useEffectEvent((title: string) => {
    const id = crypto.randomUUID();
    toast({ id, intent: 'error', title, position: 'top' });
    // A refusal must not outlast the next try.
    return () => dismissToast(id);
  });
  useEffect(() => (failure === null ? undefined : show(failure)), [failure]);
  return null;
}

/** Shows toasts, and raises one for every failed mutation that has a `failureTitle` in its `meta`. */
export function Toasts(): ReactElement {
  const styles = useStyles();
  const mutations = useQueryClient().getMutationCache();
  const toast = useToast();
  const report = useEffectEvent((title: string, error: unknown) =>
    toast({ intent: 'error', title, body: messageOf(error) }),
  );
  useEffect(
    () =>
      mutations.subscribe((event) => {
        if (event.type !== 'updated' || event.action.type !== 'error') return;
        const title = event.mutation.meta?.failureTitle;
        if (typeof title === 'string') report(title, event.action.error);
      }),
    [mutations],
  );
  return (
    <Toaster
      mountNode={{ className: styles.layer }}
      toasterId={TOASTER_ID}
      offset={{ top: { vertical: 100 } }}
      pauseOnHover
    />
  );
}
