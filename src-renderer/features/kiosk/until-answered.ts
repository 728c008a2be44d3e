import { SECOND } from '#shared/time/time.ts';

/** For a query on a screen where nobody will press Retry. */
export const UNTIL_ANSWERED = {
  refetchInterval: ({ state }: { state: { status: string } }): number | false =>
    state.status === 'error' && 10 * SECOND,
};
