import { Button, Field, makeStyles, ProgressBar } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { UpdateStatus } from '#shared/domain/updates.ts';
import { formatAge } from '#shared/time/time.ts';
import { useAction, useCall } from '#renderer/data/queries.ts';
import { useNow } from '#renderer/ui/hooks/local-time.ts';
import { Panel } from '#renderer/ui/page/panel.tsx';

const useStyles = makeStyles({ action: { alignSelf: 'start' } });

export function UpdatesPanel(): ReactElement {
  const { data: status, error } = useCall('updates.status');
  const now = useNow();
  return (
    <Panel title="Updates">
      <div role="status">{status ? describe(status, now) : error?.message}</div>
      {status && <NextStep status={status} />}
    </Panel>
  );
}

function describe(status: UpdateStatus, now: number): string {
  switch (status.state) {
    case 'off':
      return `Updates are off. ${status.reason ?? 'This copy has no update feed, so update it the way you installed it.'}`;
    case 'unchecked':
      return 'Seiche checks for updates every few hours.';
    case 'checking':
      return 'Checking for updates...';
    case 'current':
      return `Seiche is up to date. Checked ${formatAge(status.checkedAt, now)}.`;
    case 'downloading':
      return `Downloading Seiche ${status.version}...`;
    case 'ready':
      return `Seiche ${status.version} has been downloaded. Your data and settings stay as they are.`;
    case 'installing':
      return `Installing Seiche ${status.version}...`;
    case 'failed':
      return `${status.message} This version is unchanged, and Seiche will check again later.`;
  }
}

function NextStep({ status }: { status: UpdateStatus }): ReactElement | null {
  const styles = useStyles();
  const check = useAction('updates.check', 'Could not check for updates');
  const install = useAction('updates.install', 'The update was not installed');
  const { state } = status;
  if (state === 'off') return null;
  if (state === 'downloading')
    return (
      <Field hint={`${Math.floor(status.fraction * 100)}%`}>
        <ProgressBar aria-label="Update download" thickness="large" value={status.fraction} />
      </Field>
    );
  const isDownloaded = state === 'ready' || state === 'installing';
  return (
    <Button
      className={styles.action}
      appearance={isDownloaded ? 'primary' : 'secondary'}
      disabledFocusable={state === 'checking' || state === 'installing'}
      onClick={() => (isDownloaded ? install() : check())}
    >
      {isDownloaded ? 'Restart and install' : 'Check for updates'}
    </Button>
  );
}
