import { Button, makeStyles, tokens } from '@fluentui/react-components';
import { LockClosedRegular, SignOutRegular } from '@fluentui/react-icons';
import { useEffect, type ReactElement } from 'react';
import type { KioskState } from '#shared/domain/kiosk.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { call } from '#renderer/data/bridge.ts';
import { FailureNote } from '#renderer/ui/forms/form.tsx';
import { useAttempt } from '#renderer/ui/forms/use-form.ts';
import { focusScreen } from '#renderer/ui/hooks/focus.ts';
import { Page } from '#renderer/ui/page/page.tsx';
import { SetupPanels } from './setup-form.tsx';
import { useSetup } from './use-setup.ts';

const useStyles = makeStyles({ screen: { height: '100%', backgroundColor: tokens.colorNeutralBackground2 } });

/** The setup form on an unlocked kiosk. */
export function StaffScreen({ state, onClose }: { state: KioskState; onClose: () => void }): ReactElement {
  const { isDesktop } = useAppInfo();
  const { failure, run } = useAttempt();
  useEffect(focusScreen, []);
  const setup = useSetup(state.settings);
  const leave = (way: () => unknown): void => run(() => setup.saveChanges().then(way));
  const actions = (
    <>
      {isDesktop && (
        <Button size="large" icon={<SignOutRegular />} onClick={() => leave(() => call('kiosk.exit'))}>
          Exit kiosk
        </Button>
      )}
      <Button size="large" appearance="primary" icon={<LockClosedRegular />} onClick={() => leave(onClose)}>
        Lock and return
      </Button>
    </>
  );
  return (
    <main className={useStyles().screen} data-kiosk-mode="staff">
      <Page title="Kiosk" actions={actions}>
        <FailureNote failure={failure} />
        <SetupPanels state={state} setup={setup} />
      </Page>
    </main>
  );
}
