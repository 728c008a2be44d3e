import type { AppEvent } from '#shared/contract/contract.ts';
import type { Failure } from '#shared/domain/errors.ts';
import type { Label } from '#shared/domain/label.ts';
import type { Clock } from '#shared/time/time.ts';
import type { Fetch } from './http/exchange.ts';
import type { Log } from './log.ts';
import type { TrueClock } from './true-clock.ts';
import type { Waits } from './waits.ts';

/** The world around the core. Each part picks the pieces that it uses. */
export interface Environment {
  folder: string;
  /** Shared by all of this user's Seiche processes, whatever their data folders. */
  lockFolder: string;
  /** The flags that would bring a command to this same library. */
  launchFlags: string[];
  label: Label;
  isSimulated: boolean;
  isOffline: boolean;
  /** Null when offline. */
  fetch: Fetch | null;
  /** The present, by the portal's clock where this computer's is wrong. */
  clock: Clock;
  trueClock: TrueClock;
  waits: Waits;
  log: Log;
  /** Fires when the core closes. */
  signal: AbortSignal;
  emit: (event: AppEvent) => void;
  /** Logs an error and returns it as a failure with a message for the user. */
  report: (error: unknown) => Failure;
}
