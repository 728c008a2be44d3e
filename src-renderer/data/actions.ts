import { useMutation } from '@tanstack/react-query';
import type { CallName } from '#shared/contract/contract.ts';
import { call, type Arguments } from './bridge.ts';

/** A call that changes something. Its effects arrive as events, and a failure as a toast with this title. */
export function useAction<N extends CallName>(
  name: N,
  failureTitle: string,
): (...input: Arguments<N>) => void {
  const { mutate } = useMutation({
    mutationFn: (input: Arguments<N>) => call(name, ...input),
    meta: { failureTitle },
  });
  return (...input) => mutate(input);
}
