// The setup screen can show the exhibit as it was at a time in another season.
import { createContext, use } from 'react';
import type { PlatformSummary, Series } from '#shared/domain/model.ts';
import { useNow } from '#renderer/ui/hooks/local-time.ts';
import { useOldBefore } from '#renderer/ui/hooks/use-old-before.ts';
import { useWords } from '../language/visitor-language.tsx';

export interface Season {
  asOf: number;
  /** Those of the tour whose state at that time is known, with what were then their latest readings. */
  platforms: (PlatformSummary & { series: Series[] })[];
  isLoading: boolean;
}

export const SeasonContext = createContext<Season | null>(null);

/** Null while the exhibit is about the present. */
export function useSeason(): Season | null {
  return use(SeasonContext);
}

/** The time that the exhibit speaks of. */
export function useAsOf(): number {
  const [season, now] = [useSeason(), useNow()];
  return season?.asOf ?? now;
}

/** A reading from before this was already old at the time that the exhibit speaks of. */
export function useOldBeforeThen(): number {
  return useOldBefore() - (useNow() - useAsOf());
}

/** Says how old a reading is. In another season it gives the date, since an age would pass for the present. */
export function useAge(): (time: number) => string {
  const [season, now, { age, moment }] = [useSeason(), useNow(), useWords()];
  return (time) => (season ? moment(time) : age(time, now));
}
