import { Button, makeStyles, tokens } from '@fluentui/react-components';
import { PinFilled, PinRegular } from '@fluentui/react-icons';
import type { MouseEvent, ReactElement } from 'react';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { usePreferences, useUpdateParameter } from '#renderer/data/preferences.ts';
import { useRequireAccount } from './require-account.tsx';

const useStyles = makeStyles({
  on: { color: tokens.colorBrandForeground1 },
  off: { color: tokens.colorNeutralForeground4 },
});

/** A pin moves its parameter to another group, where a new button has to take over the keyboard's focus. */
let moving: { title: string; willBePinned: boolean } | null = null;

function rememberFocus(next: typeof moving): void {
  moving = next;
}

interface PinButtonProps {
  parameter: string;
  /** Tells this button from the others on the screen. */
  title: string;
  className?: string;
}

export function PinButton({ parameter, title, className }: PinButtonProps): ReactElement | null {
  const styles = useStyles();
  const isPinned = usePreferences().pinned.includes(parameter);
  const [update, requireAccount] = [useUpdateParameter(), useRequireAccount()];
  if (!useAppInfo().label.features.preferences) return null;

  const toggle = ({ detail: clicks }: MouseEvent): void =>
    requireAccount(() => {
      rememberFocus(clicks === 0 ? { title, willBePinned: !isPinned } : null);
      update({ name: parameter, isPinned: !isPinned });
    });
  const takeFocus = (button: HTMLElement | null): void => {
    if (!button || moving?.title !== title || moving.willBePinned !== isPinned) return;
    rememberFocus(null);
    button.focus();
  };
  return (
    <Button
      ref={takeFocus}
      appearance="subtle"
      size="small"
      className={className}
      title={isPinned ? 'Unpin' : 'Pin, to list it first everywhere'}
      aria-label={`Pin ${title}`}
      aria-pressed={isPinned}
      icon={isPinned ? <PinFilled className={styles.on} /> : <PinRegular className={styles.off} />}
      onClick={toggle}
    />
  );
}
