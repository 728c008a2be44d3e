import { Button, Checkbox, makeStyles, mergeClasses, type ButtonProps } from '@fluentui/react-components';
import { MailRegular, OpenRegular, PersonFeedbackRegular } from '@fluentui/react-icons';
import { use, useState, type ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { z } from 'zod';
import { screenOf } from '#shared/domain/usage.ts';
import { AppInfoContext, useAppInfo } from '#renderer/data/app-info.ts';
import { useDraft } from '#renderer/data/drafts.ts';
import { CopyButton } from '../controls/copy-line.tsx';
import { ExternalButton } from '../controls/external-link.tsx';
import { DraftNote, TextAreaField } from '../forms/form.tsx';
import { Modal } from '../forms/modal.tsx';
import { useCommonStyles } from '../style/common-styles.ts';
import { feedbackDetails, mailDraft, recipientOf } from './feedback-message.ts';

const useStyles = makeStyles({
  details: { margin: '-14px 0 0 32px', whiteSpace: 'pre-line', overflowWrap: 'anywhere' },
});

type FeedbackButtonProps = Pick<ButtonProps, 'appearance' | 'className'> & {
  /** The error that the user is looking at. */
  problem?: string;
  isIconOnly?: boolean;
};

/** Renders nothing if the label has no feedback address, or the core has not yet given a label. */
export function FeedbackButton({ problem, isIconOnly, ...button }: FeedbackButtonProps): ReactElement | null {
  const info = use(AppInfoContext);
  const [isOpen, setOpen] = useState(false);
  const address = info?.label.links.feedback ?? info?.label.links.contact;
  if (!address || info?.isKiosk) return null;
  return (
    <>
      <Button
        {...button}
        {...(isIconOnly ? { 'aria-label': 'Feedback', title: 'Feedback' } : { children: 'Feedback' })}
        icon={<PersonFeedbackRegular />}
        onClick={() => setOpen(true)}
      />
      {isOpen && <FeedbackDialog address={address} problem={problem} onClose={() => setOpen(false)} />}
    </>
  );
}

interface FeedbackDialogProps {
  address: string;
  problem: string | undefined;
  onClose: () => void;
}

function FeedbackDialog({ address, problem, onClose }: FeedbackDialogProps): ReactElement {
  const [styles, common] = [useStyles(), useCommonStyles()];
  const { label, version, isSimulated } = useAppInfo();
  // Seiche cannot tell whether it was sent, so it stays until the user discards it.
  const kept = useDraft('feedback', z.string(), '');
  const message = kept.value;
  const [hasDetails, setHasDetails] = useState(true);
  const details = feedbackDetails({
    version,
    isSimulated,
    problem,
    screen: screenOf(useLocation().pathname),
  });
  const body = hasDetails ? `${message.trim()}\n\n${details}` : message.trim();
  const draft = mailDraft(address, `Feedback from ${label.title}`, body);
  const isMail = address.startsWith('mailto:');
  const hint = draft
    ? `This opens a draft to ${recipientOf(address)} in your mail program. Nothing goes until you send it.`
    : isMail
      ? `This is too long to hand to your mail program. Copy it, and paste it into a message to ${recipientOf(address)}.`
      : `Copy it, and paste it into the page at ${recipientOf(address)}.`;
  return (
    <Modal
      title="Send feedback"
      onClose={onClose}
      actions={
        <>
          <CopyButton copy={() => navigator.clipboard.writeText(body)}>Copy message</CopyButton>
          <ExternalButton
            appearance="primary"
            href={draft ?? address}
            icon={isMail ? <MailRegular /> : <OpenRegular />}
          >
            {isMail ? 'Open in mail' : 'Open the page'}
          </ExternalButton>
        </>
      }
    >
      <DraftNote draft={kept} />
      <TextAreaField
        name="message"
        label={problem === undefined ? 'What works, and what could be better?' : 'What were you doing?'}
        hint={hint}
        rows={6}
        autoFocus
        value={message}
        problem={null}
        onChange={(typed) => kept.set(() => typed)}
      />
      <Checkbox
        label="Include these details"
        checked={hasDetails}
        onChange={() => setHasDetails(!hasDetails)}
      />
      <p className={mergeClasses(common.caption, styles.details)}>{details}</p>
    </Modal>
  );
}
