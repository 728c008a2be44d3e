import { Button, Tooltip } from '@fluentui/react-components';
import { AlertRegular } from '@fluentui/react-icons';
import { useState, type ReactElement } from 'react';
import type { PlatformDetail } from '#shared/domain/model.ts';
import { useRequireAccount } from '../account/require-account.tsx';
import { AlertDrawer } from './alert-drawer.tsx';

const TITLE = 'Create an Alert';

interface CreateAlertButtonProps {
  /** Undefined while it loads. */
  platform: PlatformDetail | undefined;
  isIconOnly?: boolean;
}

export function CreateAlertButton({ platform, isIconOnly }: CreateAlertButtonProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const requireAccount = useRequireAccount();
  const button = {
    icon: <AlertRegular />,
    disabledFocusable: !platform,
    onClick: () => requireAccount(() => setOpen(true)),
  };
  return (
    <>
      {isIconOnly ? (
        <Tooltip content={TITLE} relationship="label">
          <Button {...button} />
        </Tooltip>
      ) : (
        <Button {...button}>{TITLE}</Button>
      )}
      {isOpen && platform && <AlertDrawer platform={platform} onClose={() => setOpen(false)} />}
    </>
  );
}
