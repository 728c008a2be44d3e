import { Button } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { ReportState } from '#shared/domain/ice.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { Modal } from '#renderer/ui/forms/modal.tsx';

/** `failed` is a report that could not even be filed. */
export interface Outcome {
  state: ReportState | 'failed';
  reason: string | null;
}

const ERROR = 'An Error Has Occurred';
const IN_OUTBOX = [
  'Saved in Your Outbox',
  'Seiche will send this report when the portal can be reached.',
] as const;
const TEXTS: Record<Outcome['state'], readonly [title: string, text: string]> = {
  sent: ['Data Submitted Successfully', 'Thank you for submitting ice thickness data!'],
  kept: ['Saved on This Computer', 'This report has not been submitted to the portal.'],
  waiting: IN_OUTBOX,
  sending: IN_OUTBOX,
  unknown: [
    ERROR,
    'The portal may or may not have received this report. It is in your outbox, and is sent again only if you say so.',
  ],
  refused: [ERROR, 'Please try again.'],
  failed: [ERROR, 'Please try again.'],
};

export function OutcomeDialog({ state, reason, onClose }: Outcome & { onClose: () => void }): ReactElement {
  const [common, { isSimulated }] = [useCommonStyles(), useAppInfo()];
  const [title, text] = TEXTS[state];
  const detail =
    state === 'sent' && isSimulated ? 'It went to the simulated portal on this computer.' : reason;
  const ok = (
    <Button appearance="primary" onClick={onClose}>
      OK
    </Button>
  );
  return (
    <Modal title={title} width={440} actions={ok} onClose={onClose}>
      <span>{text}</span>
      {detail && <p className={common.caption}>{detail}</p>}
    </Modal>
  );
}
