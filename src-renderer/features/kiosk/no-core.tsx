import { useEffect, type ReactElement } from 'react';
import { SECOND } from '#shared/time/time.ts';
import { Interlude } from './recovery.tsx';
import { Stage } from './stage.tsx';

const RETRY_AFTER = 30 * SECOND;

/** A kiosk whose core cannot start. The cause is in the log, since a visitor can do nothing with it. */
export function NoCore(): ReactElement {
  useEffect(() => {
    const timer = setTimeout(() => location.reload(), RETRY_AFTER);
    return () => clearTimeout(timer);
  }, []);
  return (
    <Stage>
      <Interlude />
    </Stage>
  );
}
