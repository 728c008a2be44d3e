import { Button } from '@fluentui/react-components';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import type { Alert } from '#shared/domain/account.ts';
import { SECOND } from '#shared/time/time.ts';
import { call } from '#renderer/data/bridge.ts';
import { FailureNote } from '#renderer/ui/forms/form.tsx';
import { Modal } from '#renderer/ui/forms/modal.tsx';
import { Note } from '#renderer/ui/controls/note.tsx';
import { useAttempt } from '#renderer/ui/forms/use-form.ts';

const CLOSE_DELAY = 1.5 * SECOND;

export function RemoveDialog({ alert, onClose }: { alert: Alert; onClose: () => void }): ReactElement {
  const { isBusy, failure, run } = useAttempt();
  const [isRemoved, setRemoved] = useState(false);
  const close = useEffectEvent(onClose);
  useEffect(() => {
    const timer = isRemoved ? setTimeout(close, CLOSE_DELAY) : undefined;
    return () => clearTimeout(timer);
  }, [isRemoved]);

  const remove = (): void =>
    run(async () => {
      await call('alerts.remove', { id: alert.id });
      setRemoved(true);
    });
  const actions = (
    <>
      <Button disabledFocusable={isRemoved} onClick={onClose}>
        Keep Alert
      </Button>
      <Button appearance="primary" disabledFocusable={isBusy || isRemoved} onClick={remove}>
        Remove Alert
      </Button>
    </>
  );
  return (
    <Modal title="Remove this alert?" width={440} actions={actions} onClose={onClose}>
      {isRemoved ? (
        <Note role="status" intent="success">
          Alert successfully removed
        </Note>
      ) : (
        <span>“{alert.name}” will no longer go off. Its history is kept.</span>
      )}
      <FailureNote failure={failure} />
    </Modal>
  );
}
