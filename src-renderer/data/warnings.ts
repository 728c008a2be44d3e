import type { UseQueryResult } from '@tanstack/react-query';
import type { WarningReport } from '#shared/domain/warnings.ts';
import { MINUTE } from '#shared/time/time.ts';
import { KEPT_CURRENT } from './queries.ts';

/** For the calls of warnings. A squall's warning lasts under an hour, so the core is asked often. */
export const WATCHED = { ...KEPT_CURRENT, refetchInterval: MINUTE };

const UNANSWERED: WarningReport = {
  warnings: [],
  fetchedAt: null,
  problem: 'failed',
  skipped: 0,
  isPlacing: false,
  isNearCanada: true,
};

/** Null until the first answer. A core that does not answer counts as a service that does not. */
export function reportOf({ data, error }: UseQueryResult<WarningReport>): WarningReport | null {
  if (!error) return data ?? null;
  return { ...(data ?? UNANSWERED), problem: data?.problem ?? 'failed' };
}
