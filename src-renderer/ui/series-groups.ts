import type { Series } from '#shared/model.ts';
import { GROUP_TITLES } from '#shared/parameter-groups.ts';

/** The series that screens show, under their groups' titles and in the core's order. */
export function groupSeries(series: readonly Series[]): [title: string, series: Series[]][] {
  const shown = series.filter(({ hidden }) => !hidden);
  return [...Map.groupBy(shown, ({ group }) => GROUP_TITLES[group])];
}
