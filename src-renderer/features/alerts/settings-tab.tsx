import { Field, Switch } from '@fluentui/react-components';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useAccount } from '#renderer/data/account.ts';
import { useAction } from '#renderer/data/actions.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { queryOf } from '#renderer/data/queries.ts';
import { useCommonStyles } from '#renderer/ui/common-styles.ts';
import { Loading } from '#renderer/ui/empty-state.tsx';
import { ErrorState } from '#renderer/ui/error-state.tsx';
import { Panel } from '#renderer/ui/panel.tsx';
import { SignInButton } from '#renderer/ui/require-account.tsx';
import { Segmented } from '#renderer/ui/segmented.tsx';

const SAVE_FAILED = 'There was an error saving your data. Please try again.';

const CHANNELS = [
  { title: 'Platform alerts', email: 'platformEmail', sms: 'platformSms' },
  { title: 'Observation alerts', email: 'observationEmail', sms: 'observationSms' },
] as const;

export function SettingsTab(): ReactElement {
  const { label, isDesktop } = useAppInfo();
  const common = useCommonStyles();
  return (
    <>
      {label.features.alerts && (
        <Panel title="On this computer">
          <p className={common.caption}>
            Seiche checks your alerts every five minutes while it is running
            {isDesktop ? '.' : ', and shows them on this page. The desktop app can also run in the tray.'}
          </p>
          {isDesktop && <DesktopSettings />}
        </Panel>
      )}
      {label.features.notifications && (
        <Panel title="Email and SMS">
          <PortalSettings />
        </Panel>
      )}
    </>
  );
}

function DesktopSettings(): ReactElement {
  const { data, error, refetch } = useQuery(queryOf('desktop.settings'));
  const update = useAction('desktop.update', SAVE_FAILED);
  if (!data) return error ? <ErrorState error={error} onRetry={refetch} /> : <Loading />;
  return (
    <div>
      <Field>
        <Switch
          label="Keep alerts running in the tray when the window is closed"
          checked={data.keepsRunning}
          onChange={(_, { checked }) => update({ keepsRunning: checked })}
        />
      </Field>
      <Field>
        <Switch
          label="Start Seiche at login"
          checked={data.startsAtLogin}
          onChange={(_, { checked }) => update({ startsAtLogin: checked })}
        />
      </Field>
    </div>
  );
}

function PortalSettings(): ReactElement {
  const common = useCommonStyles();
  const { kind, session } = useAccount();
  const { data, error, isPending, refetch } = useQuery(queryOf('account.notifications'));
  const save = useAction('account.saveNotifications', SAVE_FAILED);
  if (kind !== 'portal')
    return (
      <>
        <p className={common.caption}>
          The portal sends these to its own accounts, even while this computer is off.
          {session.methods.length === 0 && ' This copy of Seiche is not set up to sign in to one.'}
        </p>
        {session.methods.length > 0 && (
          <div>
            <SignInButton />
          </div>
        )}
      </>
    );
  if (isPending) return <Loading />;
  if (error) return <ErrorState error={error} onRetry={refetch} />;
  if (!data) return <p className={common.caption}>Your settings will show once the portal can be reached.</p>;
  return (
    <>
      {CHANNELS.map(({ title, email, sms }) => (
        <div key={title} role="group" aria-label={title}>
          <h3 className={common.overline}>{title}</h3>
          <Switch
            label="Email"
            checked={data[email]}
            onChange={(_, { checked }) => save({ [email]: checked })}
          />
          <Switch label="SMS" checked={data[sms]} onChange={(_, { checked }) => save({ [sms]: checked })} />
        </div>
      ))}
      <h3 className={common.overline}>Notification frequency</h3>
      <Segmented
        label="Notification frequency"
        options={{ daily: 'Daily', weekly: 'Weekly' }}
        value={data.frequency}
        onChange={(frequency) => save({ frequency })}
      />
    </>
  );
}
