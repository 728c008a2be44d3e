import { useOutlook } from '#renderer/data/place.ts';
import { outlookRows } from './outlook-rows.ts';
import { OutlookStory } from './outlook-story.tsx';
import type { Scene, Story } from './story.ts';

/** The home's next two days. No other season has a forecast, so a preview shows today's, with its dates. */
export function useOutlookStory({ settings: { home } }: Scene): Story[] {
  const { data: outlook } = useOutlook(home);
  if (!home || !outlook) return [];
  const rows = outlookRows(outlook);
  const forecasts = [...new Set(rows.flatMap(({ forecast }) => forecast?.source ?? []))];
  if (forecasts.length === 0) return [];
  const content = <OutlookStory name={home.name || outlook.town.name} zone={outlook.zone} rows={rows} />;
  return [{ kind: 'outlook', id: 'outlook', forecasts, content }];
}
