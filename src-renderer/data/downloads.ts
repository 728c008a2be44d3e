import type { UseQueryResult } from '@tanstack/react-query';
import type { CallOutput } from '#shared/contract/contract.ts';
import { SECOND } from '#shared/time/time.ts';
import { useCall } from './queries.ts';

export function useDownloads(): UseQueryResult<CallOutput<'downloads.list'>> {
  return useCall('downloads.list');
}

/** A job run by the command line sends this process no events, so the screen also polls. */
export function useWatchedDownloads(): UseQueryResult<CallOutput<'downloads.list'>> {
  return useCall('downloads.list', undefined, { refetchInterval: 2 * SECOND, refetchOnMount: 'always' });
}
