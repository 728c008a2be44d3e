import { useCallback, useState } from 'react';
import { call, subscribe } from '#renderer/data/queries.ts';

export type Follow = <T>(signal: AbortSignal, work: (ticket: string) => Promise<T>) => Promise<T>;

/** Follows a call that may fetch: how far it is, and canceling it in the core once the signal aborts. */
export function useTicket(): [fraction: number | undefined, follow: Follow] {
  const [fraction, setFraction] = useState<number>();
  const follow = useCallback<Follow>(async (signal, work) => {
    const ticket = crypto.randomUUID();
    const cancel = (): void => void call('analyze.cancel', { ticket }).catch(() => undefined);
    const unsubscribe = subscribe((event) => {
      if (event.type === 'analysis-progress' && event.ticket === ticket && !signal.aborted)
        setFraction(event.fraction < 1 ? event.fraction : undefined);
    });
    signal.addEventListener('abort', cancel);
    try {
      return await work(ticket);
    } finally {
      signal.removeEventListener('abort', cancel);
      unsubscribe();
      setFraction(undefined);
    }
  }, []);
  return [fraction, follow];
}
