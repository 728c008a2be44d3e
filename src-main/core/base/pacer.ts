import { setImmediate as breathe } from 'node:timers/promises';

/** How many milliseconds a loop may run before it lets other work in. */
const LONGEST_TURN = 8;

/** For long loops: awaiting the result now and then lets other calls in, and throws once the core closes. */
export function createPacer(signal: AbortSignal): () => Promise<void> {
  let turnStart = performance.now();
  return async () => {
    if (performance.now() - turnStart < LONGEST_TURN) return;
    await breathe();
    signal.throwIfAborted();
    turnStart = performance.now();
  };
}
