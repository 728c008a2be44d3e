import { noop } from '@tanstack/react-query';
import { useEffect, useState, type ReactElement } from 'react';
import { HEARTBEAT_INTERVAL, isQuiet, type KioskSettings } from '#shared/domain/kiosk.ts';
import { call } from '#renderer/data/bridge.ts';
import { useCall } from '#renderer/data/queries.ts';
import { useNow } from '#renderer/ui/hooks/local-time.ts';
import { Exhibit } from './exhibit/exhibit.tsx';
import { RestingScreen } from './exhibit/resting-screen.tsx';
import { IdleReset } from './idle-reset.tsx';
import { Interlude, Recovery } from './recovery.tsx';
import { StaffDoor } from './staff/staff-door.tsx';
import { Stage } from './stage.tsx';
import { UNTIL_ANSWERED } from './until-answered.ts';

/** The whole window of a kiosk. Staff can get in even while the exhibit is failing. */
export function Kiosk(): ReactElement {
  useHeartbeat();
  return (
    <Stage>
      <Recovery>
        <Screens />
      </Recovery>
    </Stage>
  );
}

function Screens(): ReactElement | null {
  const { data: state, isPending } = useCall('kiosk.state', undefined, UNTIL_ANSWERED);
  if (!state) return isPending ? null : <Interlude />;
  return (
    <StaffDoor state={state}>
      <Recovery>
        <VisitorScreens settings={state.settings} />
      </Recovery>
    </StaffDoor>
  );
}

/** A touch wakes the exhibit even in quiet hours, for as long as the visitor stays. */
function VisitorScreens({ settings }: { settings: KioskSettings }): ReactElement {
  const [hasVisitor, setHasVisitor] = useState(false);
  const isResting = isQuiet(settings, useNow());
  if (isResting && !hasVisitor)
    return <RestingScreen settings={settings} onWake={() => setHasVisitor(true)} />;
  return (
    <>
      <Exhibit settings={settings} isExploring={hasVisitor} onExploringChange={setHasVisitor} />
      {hasVisitor && (
        <IdleReset
          idleSeconds={settings.idleSeconds}
          countdownSeconds={settings.countdownSeconds}
          outcome="The tour is about to start again."
          onIdle={() => setHasVisitor(false)}
        />
      )}
    </>
  );
}

/** Each beat follows a render, so the beats stop if React does, and the shell then reloads the page. */
function useHeartbeat(): void {
  const [beat, setBeat] = useState(0);
  useEffect(() => {
    call('kiosk.heartbeat').catch(noop);
    const timer = setTimeout(() => setBeat(beat + 1), HEARTBEAT_INTERVAL);
    return () => clearTimeout(timer);
  }, [beat]);
}
