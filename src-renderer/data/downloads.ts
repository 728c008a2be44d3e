import type { UseQueryResult } from '@tanstack/react-query';
import type { CallOutput } from '#shared/contract/contract.ts';
import { SECOND } from '#shared/time/time.ts';
import { useCall } from './queries.ts';

export function useDownloads(): UseQueryResult<CallOutput<'downloads.list'>> {
  return useCall('downloads.list');
}

/** A job that the command line is running sends this process no events, so its screen also looks now and then. */
export function useWatchedDownloads(): UseQueryResult<CallOutput<'downloads.list'>> {
  return useCall('downloads.list', undefined, { refetchInterval: 2 * SECOND, refetchOnMount: 'always' });
}
