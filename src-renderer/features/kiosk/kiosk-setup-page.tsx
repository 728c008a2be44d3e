import type { ReactElement } from 'react';
import { useCall } from '#renderer/data/queries.ts';
import { Page } from '#renderer/ui/page/page.tsx';
import { ErrorState, Loading } from '#renderer/ui/page/states.tsx';
import { SetupForm } from './staff/setup-form.tsx';

export function KioskSetupPage(): ReactElement {
  const { data: state, error, refetch } = useCall('kiosk.state');
  if (!state) return error ? <ErrorState error={error} onRetry={refetch} /> : <Loading />;
  return (
    <Page title="Kiosk" subtitle="Turn this computer into an exhibit that tours the lakes by itself.">
      <SetupForm state={state} />
    </Page>
  );
}
