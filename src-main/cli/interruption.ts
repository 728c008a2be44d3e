import { SeicheError } from '#shared/domain/errors.ts';

/** One Ctrl+C can arrive twice within this time: from the terminal, and from a launcher such as npm. */
const ECHO = 500;

/** The signal aborts with this message at the first Ctrl+C or SIGTERM. A second one ends the process at once. */
export function watchForInterruption(message: string): { signal: AbortSignal; unwatch: () => void } {
  const interruption = new AbortController();
  const { signal } = interruption;
  const interrupt = (): void => interruption.abort(new SeicheError('canceled', message));
  const stopListening = (): void => void process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
  process.on('SIGINT', interrupt).on('SIGTERM', interrupt);
  signal.addEventListener('abort', () => setTimeout(stopListening, ECHO).unref());
  return {
    signal,
    unwatch: () => {
      if (!signal.aborted) stopListening();
    },
  };
}
