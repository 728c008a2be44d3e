import { makeStyles, mergeClasses } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { KioskSettings } from '#shared/domain/kiosk.ts';
import { MINUTE } from '#shared/time/time.ts';
import { useNow } from '#renderer/ui/hooks/local-time.ts';
import { useLook } from '../look.ts';
import { DEFAULT_TITLE } from './bars.tsx';
import { TouchAnywhere } from './touch-anywhere.tsx';

const useStyles = makeStyles({
  screen: { paddingInline: '120px', color: '#6b7f90', backgroundColor: 'black' },
});

/** For quiet hours. It has no map and no animation, and shifts once a minute so as not to mark the screen. */
export function RestingScreen(props: { settings: KioskSettings; onWake: () => void }): ReactElement {
  const { settings, onWake } = props;
  const [styles, look] = [useStyles(), useLook()];
  const minute = Math.floor(useNow() / MINUTE);
  return (
    <main data-kiosk-mode="quiet" className={mergeClasses(look.screen, look.centered, styles.screen)}>
      <div style={{ translate: `${100 * Math.sin(minute)}px ${200 * Math.sin(minute / 3)}px` }}>
        <h1 className={look.headline}>{settings.title || DEFAULT_TITLE}</h1>
        <p>Resting. Touch to wake.</p>
      </div>
      <TouchAnywhere label="Touch to wake" onTouch={onWake} />
    </main>
  );
}
