import { Button } from '@fluentui/react-components';
import { useState, type ReactElement } from 'react';
import { plural } from '#shared/text/text.ts';
import { call } from '#renderer/data/bridge.ts';
import { useCall } from '#renderer/data/queries.ts';
import { FailureNote, useAttempt } from '#renderer/ui/forms/form.tsx';
import { Modal } from '#renderer/ui/forms/modal.tsx';
import { useToast } from '#renderer/ui/page/toasts.tsx';

/** Closing it is no answer, so it asks again at the next start. */
export function CopyOffer(): ReactElement | null {
  const { data: offer } = useCall('account.copyOffer');
  const [isPutOff, setPutOff] = useState(false);
  const { isBusy, failure, run } = useAttempt();
  const toast = useToast();
  if (!offer || isPutOff) return null;

  const things = [
    offer.favorites > 0 && plural(offer.favorites, 'favorite'),
    offer.alerts > 0 && plural(offer.alerts, 'alert'),
  ]
    .filter(Boolean)
    .join(' and ');
  const copy = async (): Promise<void> => {
    await call('account.copy');
    toast({ intent: 'success', title: 'Copied to your account', body: things });
  };
  const actions = (
    <>
      <Button disabledFocusable={isBusy} onClick={() => run(() => call('account.declineCopy'))}>
        No thanks
      </Button>
      <Button appearance="primary" disabledFocusable={isBusy} onClick={() => run(copy)}>
        Copy
      </Button>
    </>
  );
  return (
    <Modal title="Copy to your account?" width={440} actions={actions} onClose={() => setPutOff(true)}>
      <div>
        The profile on this computer has {things} that your account does not. Copying leaves that profile as
        it is.
      </div>
      {offer.alerts > 0 && (
        <div>
          While you are signed in, only your account’s alerts are watched. One that you do not copy will not
          go off.
        </div>
      )}
      <FailureNote failure={failure} />
    </Modal>
  );
}
