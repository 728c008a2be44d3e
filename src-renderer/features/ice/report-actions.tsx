import { Button, Spinner } from '@fluentui/react-components';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { isCorrectable, STATE_TITLES, type FiledReport, type ReportState } from '#shared/domain/ice.ts';
import { call, useAction } from '#renderer/data/queries.ts';
import { ConfirmDialog } from '#renderer/ui/forms/form-dialogs.tsx';
import { useToast } from '#renderer/ui/page/toasts.tsx';
import { summaryOf } from './report-list.tsx';

const NEVER_SENT = 'It has not been submitted, and will be gone for good.';
const AFTER_DISCARDING: Partial<Record<ReportState, string>> = {
  sent: 'The portal keeps its copy.',
  unknown: 'If the portal did receive it, it keeps its copy.',
};

/** Sends a report, and says how that went. */
export function useSend(
  name: 'ice.send' | 'ice.adopt',
  id: number,
): { isPending: boolean; send: () => void } {
  const toast = useToast();
  const { mutate, isPending } = useMutation({
    meta: { failureTitle: 'The report could not be sent.' },
    mutationFn: () => call(name, { id }),
    onSuccess: ({ state, reason, report }) =>
      toast({
        intent: state === 'sent' ? 'success' : 'warning',
        title: STATE_TITLES[state],
        body: reason ?? summaryOf(report),
      }),
  });
  return { isPending, send: () => mutate() };
}

export function ReportActions(props: { filed: FiledReport; onCorrect: () => void }): ReactElement {
  const { filed, onCorrect } = props;
  const { id, state, report } = filed;
  const { isPending, send } = useSend('ice.send', id);
  const markSent = useAction('ice.markSent', 'The report could not be changed.');
  const [question, setQuestion] = useState<'resend' | 'discard' | null>(null);
  if (state === 'sending' || isPending) return <Spinner size="tiny" aria-label="Sending" />;

  const discardTitle = state === 'sent' ? 'Remove' : 'Discard';
  const close = (): void => setQuestion(null);
  // The row shows the sending, so the dialog need not wait for it.
  const resend = (): Promise<void> => {
    send();
    return Promise.resolve();
  };
  return (
    <>
      {state === 'waiting' && <Button onClick={send}>Send now</Button>}
      {state === 'refused' && <Button onClick={send}>Try again</Button>}
      {state === 'unknown' && (
        <>
          <Button onClick={() => setQuestion('resend')}>Send again</Button>
          <Button onClick={() => markSent({ id })}>Mark as submitted</Button>
        </>
      )}
      {isCorrectable(state) && <Button onClick={onCorrect}>Correct</Button>}
      <Button appearance="subtle" onClick={() => setQuestion('discard')}>
        {discardTitle}
      </Button>
      {question === 'resend' && (
        <ConfirmDialog action="Send again" title="Send this report again?" onConfirm={resend} onClose={close}>
          If the portal received it the first time, it will have it twice.
        </ConfirmDialog>
      )}
      {question === 'discard' && (
        <ConfirmDialog
          action={discardTitle}
          title={`${discardTitle} this report?`}
          onConfirm={() => call('ice.discard', { id })}
          onClose={close}
        >
          {`${summaryOf(report)}. ${AFTER_DISCARDING[state] ?? NEVER_SENT}`}
        </ConfirmDialog>
      )}
    </>
  );
}
