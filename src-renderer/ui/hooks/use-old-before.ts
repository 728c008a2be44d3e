import { DAILY_STALE_AFTER } from '#shared/time/daily-values.ts';
import { HOUR } from '#shared/time/time.ts';
import { useAppInfo } from '#renderer/data/app-info.ts';
import { useNow } from './local-time.ts';

/** A reading from before this time is shown as old. It goes by the clock, where a status goes by the last sync. */
export function useOldBefore({ isDaily } = { isDaily: false }): number {
  const { staleAfterHours } = useAppInfo().label;
  return useNow() - (isDaily ? DAILY_STALE_AFTER : staleAfterHours * HOUR);
}
