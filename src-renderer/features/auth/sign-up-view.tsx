import { makeStyles } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { identityInputs } from '#shared/domain/identity.ts';
import { call } from '#renderer/data/bridge.ts';
import { Form, NewPasswordField, SubmitButton, TextField, useForm } from '#renderer/ui/forms/form.tsx';
import { FailureToast } from '#renderer/ui/page/toasts.tsx';
import { OtherWays } from './other-ways.tsx';
import { ViewHeading, ViewLink } from './view-parts.tsx';
import { rememberUnconfirmed, type ViewProps } from './views.ts';

const BLANK = { givenName: '', familyName: '', email: '', password: '', phone: '' };

const useStyles = makeStyles({
  names: {
    display: 'grid',
    gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
    alignItems: 'start',
    gap: '12px',
    '& > *': { gridTemplateColumns: 'minmax(0, 1fr)' },
  },
});

export function SignUpView({ show }: ViewProps<'sign-up'>): ReactElement {
  const styles = useStyles();
  const form = useForm(identityInputs.signUp, BLANK, async (input) => {
    const { isConfirmed, ...registration } = await call('identity.signUp', input);
    const login = input.email;
    if (isConfirmed) {
      show({ name: 'sign-in', login, notice: 'Your account is ready.' });
      return;
    }
    const account = { ...registration, login };
    rememberUnconfirmed(account);
    show({ name: 'confirm-sign-up', account });
  });
  return (
    <>
      <ViewHeading title="Create account">It is free, and works in the web portal too.</ViewHeading>
      <Form form={form}>
        <div className={styles.names}>
          <TextField {...form.field('givenName')} label="First name" autoComplete="given-name" autoFocus />
          <TextField {...form.field('familyName')} label="Last name" autoComplete="family-name" />
        </div>
        <TextField {...form.field('email')} label="Email" inputMode="email" autoComplete="email" />
        <NewPasswordField {...form.field('password')} label="Password" />
        <TextField
          {...form.field('phone')}
          label="Phone (optional)"
          hint="Outside the US and Canada, start with + and the country code."
          type="tel"
          autoComplete="tel"
        />
        <FailureToast failure={form.failure} />
        <SubmitButton form={form}>Create account</SubmitButton>
      </Form>
      <ViewLink question="Have an account?" onClick={() => show({ name: 'sign-in' })}>
        Sign in
      </ViewLink>
      <OtherWays />
    </>
  );
}
