import {
  Toast,
  ToastBody,
  Toaster,
  ToastFooter,
  ToastTitle,
  useToastController,
  type ToastIntent,
} from '@fluentui/react-components';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useEffectEvent, type ReactElement } from 'react';
import { messageOf } from '#shared/errors.ts';

interface Notice {
  intent: ToastIntent;
  title: string;
  body: string;
  action?: ReactElement | undefined;
}

const TOASTER_ID = 'toaster';
const TIMEOUT = 8000;

export function useToast(): (notice: Notice) => void {
  const { dispatchToast } = useToastController(TOASTER_ID);
  return ({ intent, title, body, action }) =>
    dispatchToast(
      <Toast>
        <ToastTitle>{title}</ToastTitle>
        <ToastBody style={{ overflowWrap: 'anywhere' }}>{body}</ToastBody>
        {action && <ToastFooter>{action}</ToastFooter>}
      </Toast>,
      { intent },
    );
}

/** Shows toasts, and raises one for every failed mutation that has a `failureTitle` in its `meta`. */
export function Toasts(): ReactElement {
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
  return <Toaster toasterId={TOASTER_ID} position="bottom-end" timeout={TIMEOUT} pauseOnHover />;
}
