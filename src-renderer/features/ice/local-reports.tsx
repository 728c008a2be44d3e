import { Button } from '@fluentui/react-components';
import { useState, type ReactElement } from 'react';
import type { FiledReport } from '#shared/domain/ice.ts';
import { plural } from '#shared/text/text.ts';
import { useAccount } from '#renderer/data/account.ts';
import { useCall } from '#renderer/data/queries.ts';
import { useAccountPrompts } from '#renderer/ui/account/require-account.tsx';
import { Note } from '#renderer/ui/controls/note.tsx';
import { Modal } from '#renderer/ui/forms/modal.tsx';
import { repeatDoubt } from './doubts.ts';
import { useSend } from './report-actions.tsx';
import { ReportList } from './report-list.tsx';

export function LocalProfileNote(): ReactElement {
  const canSignIn = useAccount().session.methods.length > 0;
  const { openSignIn } = useAccountPrompts();
  return (
    <Note
      intent="info"
      actions={
        canSignIn && (
          <Button size="small" onClick={() => openSignIn()}>
            Sign in
          </Button>
        )
      }
    >
      Reports are kept on this computer, and not submitted. You can export them as CSV
      {canSignIn ? ', or sign in later and submit them.' : '.'}
    </Note>
  );
}

/** The local profile may have been someone else's, so no report moves unless the portal user chooses it. */
export function LocalReportsOffer(): ReactElement | null {
  const { data: reports = [] } = useCall('ice.listLocal');
  const [isOpen, setOpen] = useState(false);
  if (reports.length === 0) return null;
  return (
    <>
      <Note
        intent="info"
        actions={
          <Button size="small" onClick={() => setOpen(true)}>
            Review
          </Button>
        }
      >
        This computer has {plural(reports.length, 'report')} made without signing in, and not submitted.
      </Note>
      {isOpen && (
        <Modal title="Reports made without signing in" width={640} onClose={() => setOpen(false)}>
          <span>Submit only those that are your own. Each moves to your account.</span>
          <ReportList reports={reports} actionsFor={(filed) => <AdoptButton filed={filed} />} />
        </Modal>
      )}
    </>
  );
}

function AdoptButton({ filed: { id, report } }: { filed: FiledReport }): ReactElement {
  const { isPending, send } = useSend('ice.adopt', id);
  // A report may have been typed again here, after the session ended with it in the outbox.
  const doubt = repeatDoubt(report, useCall('ice.list').data ?? []);
  return (
    <>
      {doubt && <Note intent="warning">{doubt}</Note>}
      <Button disabledFocusable={isPending} onClick={send}>
        {doubt ? 'Submit anyway' : 'Submit as mine'}
      </Button>
    </>
  );
}
