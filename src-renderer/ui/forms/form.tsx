import { Button, Field, Input, Spinner, Textarea, type InputProps } from '@fluentui/react-components';
import { EyeOffRegular, EyeRegular } from '@fluentui/react-icons';
import { useState, type ReactElement, type ReactNode } from 'react';
import { DEMO_CODE, PASSWORD_HINT, type Delivery } from '#shared/domain/identity.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { Note } from '../controls/note.tsx';
import { useCommonStyles } from '../style/common-styles.ts';
import type { FieldState, FormState } from './use-form.ts';

export function Form({ form, children }: { form: FormState; children: ReactNode }): ReactElement {
  return (
    <form id={form.id} noValidate className={useCommonStyles().stack} onSubmit={form.onSubmit}>
      {children}
    </form>
  );
}

type TextFieldProps = FieldState & { label: string; hint?: string } & Pick<
    InputProps,
    'type' | 'autoComplete' | 'autoFocus' | 'placeholder' | 'inputMode' | 'contentAfter'
  >;

export function TextField({ label, hint, problem, onChange, ...input }: TextFieldProps): ReactElement {
  return (
    <Field label={label} hint={problem === hint ? null : (hint ?? null)} validationMessage={problem}>
      <Input spellCheck={false} {...input} onChange={(_, { value }) => onChange(value)} />
    </Field>
  );
}

type TextAreaFieldProps = FieldState & {
  label: string;
  rows: number;
  hint?: string | null;
  autoFocus?: boolean;
};

export function TextAreaField({
  label,
  hint = null,
  problem,
  onChange,
  ...area
}: TextAreaFieldProps): ReactElement {
  return (
    <Field label={label} hint={hint} validationMessage={problem}>
      <Textarea resize="vertical" {...area} onChange={(_, { value }) => onChange(value)} />
    </Field>
  );
}

export function PasswordField(field: TextFieldProps): ReactElement {
  const [isShown, setShown] = useState(false);
  const toggle = (
    <Button
      appearance="transparent"
      size="small"
      aria-label={isShown ? 'Hide what you type' : 'Show what you type'}
      icon={isShown ? <EyeOffRegular /> : <EyeRegular />}
      onClick={() => setShown(!isShown)}
    />
  );
  return <TextField {...field} type={isShown ? 'text' : 'password'} contentAfter={toggle} />;
}

export function NewPasswordField({
  label = 'New password',
  ...field
}: FieldState & { label?: string }): ReactElement {
  return <PasswordField {...field} label={label} hint={PASSWORD_HINT} autoComplete="new-password" />;
}

export function CodeField(field: FieldState): ReactElement {
  return (
    <TextField
      {...field}
      label="Code"
      placeholder="6 digit code"
      inputMode="numeric"
      autoComplete="one-time-code"
      autoFocus
    />
  );
}

export function FailureNote({ failure }: { failure: string | null }): ReactElement | null {
  if (failure === null) return null;
  return (
    <Note role="alert" intent="error">
      {failure}
    </Note>
  );
}

/** It may stand outside its form, as among a dialog's actions. */
export function SubmitButton({ form, children }: { form: FormState; children: string }): ReactElement {
  return (
    <Button
      appearance="primary"
      type="submit"
      form={form.id}
      disabledFocusable={form.isBusy}
      icon={form.isBusy ? <Spinner size="extra-tiny" /> : null}
    >
      {children}
    </Button>
  );
}

/** Says where to find a code that was sent. */
export function CodeNote({ destination }: Delivery): ReactElement {
  if (useAppInfo().isSimulated) return <>The demo sends no messages. Its code is always {DEMO_CODE}.</>;
  return <>Enter the code that was sent to {destination ?? 'you'}.</>;
}
