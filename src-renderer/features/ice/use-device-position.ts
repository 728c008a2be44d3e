import { useEffect, useState } from 'react';
import type { Position } from '#shared/domain/coordinates.ts';
import { SECOND } from '#shared/time/time.ts';

const PATIENCE = 15 * SECOND;
const FAILURE_SHOWN_FOR = 5 * SECOND;

type Status = 'idle' | 'locating' | 'failed';

export function useDevicePosition(onFound: (position: Position) => void): {
  status: Status;
  locate: () => void;
} {
  const [status, setStatus] = useState<Status>('idle');
  useEffect(() => {
    const timer = status === 'failed' ? setTimeout(() => setStatus('idle'), FAILURE_SHOWN_FOR) : undefined;
    return () => clearTimeout(timer);
  }, [status]);

  const locate = (): void => {
    setStatus('locating');
    navigator.geolocation.getCurrentPosition(
      ({ coords: { latitude, longitude } }) => {
        setStatus('idle');
        onFound({ latitude, longitude });
      },
      () => setStatus('failed'),
      { enableHighAccuracy: true, timeout: PATIENCE },
    );
  };
  return { status, locate };
}
