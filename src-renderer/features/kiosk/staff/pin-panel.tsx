import { Button } from '@fluentui/react-components';
import { useState, type ReactElement } from 'react';
import { z } from 'zod';
import { PIN_LENGTH, pinSchema } from '#shared/domain/kiosk.ts';
import { call } from '#renderer/data/queries.ts';
import { FailureNote, Form, PasswordField, SubmitButton, useForm } from '#renderer/ui/forms/form.tsx';
import { Panel } from '#renderer/ui/page/panel.tsx';
import { useCommonStyles } from '#renderer/ui/style/common-styles.ts';
import { useFieldRow } from './setting-fields.tsx';
import { HOLD_SECONDS, STAFF_KEY } from './ways-in.ts';

const schema = z
  .object({ pin: pinSchema, repeated: z.string().trim() })
  .refine(({ pin, repeated }) => pin === repeated, { path: ['repeated'], error: 'The two PINs differ.' });

interface PinPanelProps {
  hasPin: boolean;
  /** How often staff have tried to start with no PIN. Each time brings them to its field. */
  reminders: number;
}

export function PinPanel({ hasPin, reminders }: PinPanelProps): ReactElement {
  const common = useCommonStyles();
  const [isChanging, setChanging] = useState(false);
  return (
    <Panel title="Exit PIN">
      <p className={common.caption}>
        On the kiosk, hold the top left corner for {HOLD_SECONDS} seconds or press {STAFF_KEY}, then enter the
        PIN to change these settings or exit.
      </p>
      {!hasPin && reminders > 0 && (
        <FailureNote failure="Set a PIN before the kiosk starts, so that staff can exit it." />
      )}
      {hasPin && !isChanging ? (
        <div className={common.row}>
          A PIN is set. <Button onClick={() => setChanging(true)}>Change the PIN</Button>
        </div>
      ) : (
        <PinForm onDone={() => setChanging(false)} canCancel={hasPin} reminders={reminders} />
      )}
    </Panel>
  );
}

interface PinFormProps {
  canCancel: boolean;
  reminders: number;
  onDone: () => void;
}

function PinForm({ canCancel, reminders, onDone }: PinFormProps): ReactElement {
  const [{ row }, common] = [useFieldRow(), useCommonStyles()];
  const form = useForm(schema, { pin: '', repeated: '' }, ({ pin }) =>
    call('kiosk.setPin', { pin }).then(onDone),
  );
  const digits = { inputMode: 'numeric', autoComplete: 'off' } as const;
  return (
    <Form form={form}>
      <div className={row}>
        <PasswordField
          key={reminders}
          autoFocus={canCancel || reminders > 0}
          {...form.field('pin')}
          {...digits}
          label="New PIN"
          placeholder={`${PIN_LENGTH.min} to ${PIN_LENGTH.max} digits`}
        />
        <PasswordField {...form.field('repeated')} {...digits} label="Repeat the PIN" />
      </div>
      <FailureNote failure={form.failure} />
      <div className={common.row}>
        <SubmitButton form={form}>Set PIN</SubmitButton>
        {canCancel && <Button onClick={onDone}>Cancel</Button>}
      </div>
    </Form>
  );
}
