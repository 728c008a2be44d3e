import { useOutlook } from '#renderer/data/place.ts';
import { useSeason } from '../season.ts';
import { outlookRows } from './outlook-rows.ts';
import { OutlookStory } from './outlook-story.tsx';
import type { Scene, Story } from './story.ts';

/** The home's next two days. A preview of another season has none, since today's would pass for that day's. */
export function useOutlookStory({ settings: { home } }: Scene): Story[] {
  const { data: outlook } = useOutlook(useSeason() ? null : home);
  if (!home || !outlook) return [];
  const rows = outlookRows(outlook);
  const forecasts = [...new Set(rows.flatMap(({ forecast }) => forecast?.source ?? []))];
  if (forecasts.length === 0) return [];
  const content = <OutlookStory name={home.name || outlook.town.name} zone={outlook.zone} rows={rows} />;
  return [{ kind: 'outlook', id: 'outlook', forecasts, content }];
}
