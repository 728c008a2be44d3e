import { Button, mergeClasses } from '@fluentui/react-components';
import { useState, type ReactElement } from 'react';
import { answersSchema, basicsSchema, type Answers, type Invitation } from '#shared/domain/groups.ts';
import { ROUTES } from '#shared/domain/routes.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { call } from '#renderer/data/bridge.ts';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { FailureNote, Form, SubmitButton, TextAreaField, TextField } from '#renderer/ui/forms/form.tsx';
import { LinkButton } from '#renderer/ui/controls/link-button.tsx';
import { useToast } from '#renderer/ui/page/toasts.tsx';
import { useForm } from '#renderer/ui/forms/use-form.ts';
import { useGroupStyles } from '../styles.ts';
import { Confirmation, type Creation } from './confirmation.tsx';
import { followUpsOf, sendAll } from './follow-ups.ts';
import { InvitationsField } from './invitations-field.tsx';
import { MediaField } from './media-field.tsx';
import type { PreparedImage } from './prepare-image.ts';
import { Steps, type Step } from './steps.tsx';

const NO_ANSWERS = { url: '', position: '', years: '', phone: '', purpose: '' };

/** It holds every step's entries, so that going back, or a failure, loses none. */
export function Wizard(): ReactElement {
  const [styles, common, toast] = [useGroupStyles(), useCommonStyles(), useToast()];
  const canInvite = useAppInfo().label.features.unreleased;
  const [step, setStep] = useState<Step>('Basics');
  const [images, setImages] = useState<PreparedImage[]>([]);
  const [invitations, setInvitations] = useState<Invitation[]>([]);
  const [creation, setCreation] = useState<Creation | null>(null);
  const basics = useForm(basicsSchema, { name: '', description: '' }, () => {
    setStep('Verification');
    return Promise.resolve();
  });

  const create = async (answers: Answers | null): Promise<void> => {
    const name = basics.values.name.trim();
    const { groupId } = await call('groups.create', { ...basics.values, url: answers?.url ?? '' });
    const unsent = await sendAll(groupId, followUpsOf(images, invitations, answers));
    toast({ intent: 'success', title: 'Group Created!', body: name });
    setCreation({ groupId, name, unsent });
    setStep('Confirmation');
  };
  const questions = useForm(answersSchema, NO_ANSWERS, create);

  return (
    <div className={mergeClasses(common.stack, styles.narrow)}>
      <Steps current={step} />
      <div key={step} className={mergeClasses(common.card, common.stack, styles.padded)}>
        {step === 'Basics' && (
          <>
            <Form form={basics}>
              <TextField {...basics.field('name')} label="Group name" autoFocus />
              <TextAreaField {...basics.field('description')} label="Group description" rows={5} />
            </Form>
            <MediaField images={images} onChange={setImages} />
            {canInvite && <InvitationsField invitations={invitations} onChange={setInvitations} />}
            <div className={mergeClasses(common.row, styles.bar)}>
              <LinkButton to={ROUTES.groups}>Cancel</LinkButton>
              <SubmitButton form={basics}>Next</SubmitButton>
            </div>
          </>
        )}
        {step === 'Verification' && (
          <Form form={questions}>
            <p className={styles.text}>
              These answers help the portal’s staff verify your group. All are optional. Skip creates the
              group without asking for verification.
            </p>
            <TextField {...questions.field('url')} label="Group URL" inputMode="url" autoFocus />
            <TextField {...questions.field('position')} label="Your position in the group" />
            <TextField {...questions.field('years')} label="Years the group has been active" />
            <TextField {...questions.field('phone')} label="Phone" type="tel" autoComplete="tel" />
            <TextAreaField {...questions.field('purpose')} label="Purpose of the group" rows={3} />
            <FailureNote failure={questions.failure} />
            <div className={mergeClasses(common.row, styles.bar)}>
              <Button disabledFocusable={questions.isBusy} onClick={() => setStep('Basics')}>
                Back
              </Button>
              <div className={common.row}>
                <Button
                  disabledFocusable={questions.isBusy}
                  onClick={() => questions.run(() => create(null))}
                >
                  Skip
                </Button>
                <SubmitButton form={questions}>Submit</SubmitButton>
              </div>
            </div>
          </Form>
        )}
        {creation && <Confirmation {...creation} />}
      </div>
    </div>
  );
}
