import { DAY, formatUtcDay, parseUtcDay } from '#shared/time/time.ts';
import { useNow } from '#renderer/ui/hooks/local-time.ts';
import { useUrlState } from '#renderer/ui/hooks/url-state.ts';

/** A card's line is too small to show more, and the archive too slow to be asked for it unawares. */
const LONGEST_LINE = 30 * DAY;

/** The UTC days that the cards show from the address's `date` on. Null where it has none that can be used. */
export function useLineDays(): { from: string; to: string } | null {
  const [[query], now] = [useUrlState(), useNow()];
  const start = startOf(query.get('date') ?? '', now);
  if (start === null) return null;
  return { from: formatUtcDay(start), to: formatUtcDay(Math.min(now, start + LONGEST_LINE - DAY)) };
}

/** A day that has begun, given alone or with a time. A year is 0002, then 0020, on its way to being typed. */
export function startOf(text: string, now: number): number | null {
  const start = text >= '1800' ? parseUtcDay(text.slice(0, 10)) : null;
  return start !== null && start <= now ? start : null;
}
