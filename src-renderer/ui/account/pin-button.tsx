import { Button, makeStyles, tokens } from '@fluentui/react-components';
import { PinFilled, PinRegular } from '@fluentui/react-icons';
import { useLayoutEffect, useRef, type ReactElement } from 'react';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { usePreferences, useUpdateParameter } from '#renderer/data/preferences.ts';
import { useRequireAccount } from './require-account.tsx';

const useStyles = makeStyles({
  on: { color: tokens.colorBrandForeground1 },
  off: { color: tokens.colorNeutralForeground4 },
});

/** The title of a focused button that is being removed in this very render. */
let leaving: string | null = null;

/**
 * A pin moves its parameter to another group, where a new button has to take over the keyboard's focus.
 * The old button may be drawn as pinned before it is moved, so only its removal can start the handover.
 */
function followMove(button: HTMLElement, title: string): () => void {
  if (leaving === title) button.focus();
  return () => {
    // After a click the page stays where it is.
    if (!button.matches(':focus-visible')) return;
    leaving = title;
    queueMicrotask(() => (leaving = null));
  };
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
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => (button.current ? followMove(button.current, title) : undefined), [title]);
  if (!useAppInfo().label.features.preferences) return null;

  const toggle = (): void => requireAccount(() => update({ name: parameter, isPinned: !isPinned }));
  return (
    <Button
      ref={button}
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
