import type { KioskSettings } from '#shared/domain/kiosk.ts';
import { SECOND } from '#shared/time/time.ts';

/** Every way in which a person can show that they are still there. */
const INPUTS = ['pointerdown', 'pointermove', 'pointerup', 'wheel', 'keydown', 'input', 'click'];

export type IdleTimes = Pick<KioskSettings, 'idleSeconds' | 'countdownSeconds'>;

interface IdleWatch extends IdleTimes {
  /** Told each of the last seconds, and null when input ends the countdown. */
  onCountdown: (secondsLeft: number | null) => void;
  onIdle: () => void;
}

/** Counts ticks rather than reading a clock, which can be set. What it returns stops the watch. */
export function watchIdle(
  target: EventTarget,
  { idleSeconds, countdownSeconds, onCountdown, onIdle }: IdleWatch,
): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const count = (left: number): void => {
    if (left === 0) {
      stop();
      onIdle();
      return;
    }
    onCountdown(left);
    timer = setTimeout(count, SECOND, left - 1);
  };
  const restart = (): void => {
    clearTimeout(timer);
    onCountdown(null);
    timer = setTimeout(count, idleSeconds * SECOND, countdownSeconds);
  };
  // Captured, because the map keeps some events to itself.
  const options = { capture: true, passive: true };
  const stop = (): void => {
    clearTimeout(timer);
    for (const type of INPUTS) target.removeEventListener(type, restart, options);
  };
  for (const type of INPUTS) target.addEventListener(type, restart, options);
  restart();
  return stop;
}
