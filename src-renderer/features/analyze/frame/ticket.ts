import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { useCallback, useEffect, useRef, useState } from 'react';
import { call, subscribe } from '#renderer/data/queries.ts';

type Follow = <T>(signal: AbortSignal, work: (ticket: string) => Promise<T>) => Promise<T>;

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

interface Stoppable<Input, Output> {
  task: UseMutationResult<Output, Error, Input>;
  fraction: number | undefined;
  stop: () => void;
}

/** Work that the user starts, and that ends when they stop it or leave. */
export function useStoppable<Output, Input = void>(
  work: (ticket: string, input: Input) => Promise<Output>,
): Stoppable<Input, Output> {
  const [fraction, follow] = useTicket();
  const running = useRef<AbortController>(null);
  useEffect(() => () => running.current?.abort(), []);
  const task = useMutation({
    mutationFn: (input: Input) => {
      running.current?.abort();
      running.current = new AbortController();
      return follow(running.current.signal, (ticket) => work(ticket, input));
    },
  });
  const stop = (): void => {
    running.current?.abort();
    task.reset();
  };
  return { task, fraction, stop };
}
