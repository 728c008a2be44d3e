import { Button, makeStyles, mergeClasses } from '@fluentui/react-components';
import { ArrowDownloadRegular } from '@fluentui/react-icons';
import { useRef, useState, type ReactElement } from 'react';
import { hasCode, messageOf } from '#shared/domain/errors.ts';
import { isStuck, type FiledReport, type IceReport, type ReportState } from '#shared/domain/ice.ts';
import { plural } from '#shared/text/text.ts';
import { SECOND } from '#shared/time/time.ts';
import { useAccount } from '#renderer/data/account.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { call, useCall } from '#renderer/data/queries.ts';
import { Note } from '#renderer/ui/controls/note.tsx';
import { FailureNote } from '#renderer/ui/forms/form.tsx';
import { Modal } from '#renderer/ui/forms/modal.tsx';
import { formatLocalTime } from '#renderer/ui/hooks/local-time.ts';
import { Page } from '#renderer/ui/page/page.tsx';
import { Panel } from '#renderer/ui/page/panel.tsx';
import { useToast } from '#renderer/ui/page/toasts.tsx';
import { useSaveFile } from '#renderer/ui/page/use-save-file.tsx';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { LocalProfileNote, LocalReportsOffer } from './local-reports.tsx';
import { ReportActions } from './report-actions.tsx';
import { ReportForm } from './report-form.tsx';
import { ReportList } from './report-list.tsx';
import { useCorrection } from './use-correction.ts';

/** `failed` is a report that could not even be filed. */
export interface Outcome {
  state: ReportState | 'failed';
  reason: string | null;
  /** Whether a new report was filed, so that the next one starts from a blank form. */
  clearsForm: boolean;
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

/** Another Seiche process may be the one that sends, and its events do not come here. */
const POLL_INTERVAL = 5 * SECOND;

const useStyles = makeStyles({ column: { maxWidth: '1200px', gap: '20px' } });

export function IcePage(): ReactElement {
  const [styles, common, toast] = [useStyles(), useCommonStyles(), useToast()];
  const isLocal = useAccount().kind !== 'portal';
  const { data: reports, error } = useCall('ice.list', undefined, {
    refetchInterval: ({ state: { data } }) =>
      data?.some(({ state }) => state === 'waiting' || state === 'sending') ? POLL_INTERVAL : false,
  });
  const { data: stranded = [] } = useCall('ice.stranded');
  const correction = useCorrection(reports ?? []);
  const correcting = correction.filed;
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const [formsUsed, setFormsUsed] = useState(0);
  const page = useRef<HTMLDivElement>(null);

  // Sending can outlast the page, and its fate is told all the same.
  const tell = (told: Outcome): void => {
    const [title, text] = TEXTS[told.state];
    if (page.current) setOutcome(told);
    else toast({ intent: told.state === 'sent' ? 'success' : 'warning', title, body: told.reason ?? text });
  };
  const submit = async (report: IceReport): Promise<boolean> => {
    try {
      const filed = await call('ice.submit', { report, replaces: correcting?.id });
      if (correcting || filed.state === 'refused')
        correction.open(filed.state === 'refused' ? filed.id : null);
      tell({ ...filed, clearsForm: !correcting });
      return true;
    } catch (failure) {
      const [isFiled, reason] = [hasCode(failure, 'user-changed'), messageOf(failure)];
      // The page may be about to give way to the sign-in prompt, and a dialog would go with it.
      if (isFiled) toast({ intent: 'warning', title: 'Your ice report', body: reason });
      else tell({ state: 'failed', reason, clearsForm: false });
      if (isFiled && !correcting) setFormsUsed(formsUsed + 1);
      return isFiled;
    }
  };
  const moveOn = (): void => {
    if (outcome?.clearsForm) setFormsUsed(formsUsed + 1);
    setOutcome(null);
  };

  const form = {
    others: reports?.filter((each) => each !== correcting) ?? [],
    submitTitle: isLocal ? 'Save' : 'Submit',
    onSubmit: submit,
  };
  const listOf = (shown: FiledReport[]): ReactElement => (
    <ReportList
      reports={shown}
      actionsFor={(filed) =>
        filed === correcting ? (
          <span className={common.caption}>Held while you correct it</span>
        ) : (
          <ReportActions filed={filed} onCorrect={() => correction.open(filed.id)} />
        )
      }
    />
  );
  const { unsent = [], sent = [] } = Object.groupBy(reports ?? [], ({ state }) =>
    state === 'sent' ? 'sent' : 'unsent',
  );

  return (
    <Page title="Report Ice" actions={reports?.length ? <ExportButton /> : null}>
      <div ref={page} className={mergeClasses(common.stack, styles.column)}>
        {isLocal ? <LocalProfileNote /> : <LocalReportsOffer />}
        <OutboxNote unsent={unsent} />
        {correction.isTooLate && (
          <Note
            intent="warning"
            actions={
              <Button size="small" onClick={() => correction.open(null)}>
                OK
              </Button>
            }
          >
            The report that you were correcting has been sent as it was.
          </Note>
        )}
        {correcting && (
          <Panel
            key={correcting.id}
            title={`Correct the report of ${formatLocalTime(correcting.report.observedAt)}`}
          >
            <ReportForm {...form} original={correcting} takesFocus onCancel={() => correction.open(null)} />
          </Panel>
        )}
        {/* Hidden and not removed, so that a correction does not cost what has been typed here. */}
        <div hidden={correcting !== null}>
          <Panel title="Add Ice Thickness Data">
            <ReportForm key={formsUsed} {...form} original={null} takesFocus={formsUsed > 0} />
          </Panel>
        </div>
        <FailureNote failure={error?.message ?? null} />
        {reports && (
          <Panel title={isLocal ? 'Kept on this computer' : 'Outbox'}>
            {unsent.length > 0 ? (
              listOf(unsent)
            ) : (
              <p className={common.caption}>
                {isLocal
                  ? stranded.length > 0
                    ? 'None were made with this profile. Sign in to see those that are waiting to be sent.'
                    : 'No reports yet.'
                  : 'Nothing is waiting. A report made with no network waits here until it can be sent.'}
              </p>
            )}
          </Panel>
        )}
        {sent.length > 0 && <Panel title="Submitted from this computer">{listOf(sent)}</Panel>}
      </div>
      {outcome && <OutcomeDialog {...outcome} onClose={moveOn} />}
    </Page>
  );
}

/** Points to stuck reports, since the outbox is below the form and often out of sight. */
function OutboxNote({ unsent }: { unsent: FiledReport[] }): ReactElement | null {
  const stuck = unsent.filter(isStuck).length;
  if (stuck === 0) return null;
  return (
    <Note intent="warning">
      The outbox below has {plural(stuck, 'report')} that Seiche will not send until you decide.
    </Note>
  );
}

function ExportButton(): ReactElement {
  const { isSimulated } = useAppInfo();
  const save = useSaveFile('The reports could not be exported.', async () => {
    const saved = await call('ice.export');
    return (
      saved && {
        file: saved.file,
        title: `Saved ${plural(saved.reports, isSimulated ? 'simulated report' : 'report')}`,
      }
    );
  });
  return (
    <Button icon={<ArrowDownloadRegular />} disabledFocusable={save.isPending} onClick={() => save.mutate()}>
      Export CSV
    </Button>
  );
}

function OutcomeDialog({ state, reason, onClose }: Outcome & { onClose: () => void }): ReactElement {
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
