import type { Reading, Series } from '#shared/domain/model.ts';
import { isUsable } from '#shared/domain/qartod.ts';
import { isPinned, parameterKey, pinnedFirst } from '#shared/domain/series-names.ts';
import { DAY } from '#shared/time/time.ts';

const MOST = 4;

/**
 * Up to four usable readings from the day before `now`: the first of each pinned parameter and of each group, so that
 * a string of thermometers does not crowd out the waves and wind, and then the rest.
 */
export function popupSeries(
  series: readonly Series[],
  now: number,
  pinned: readonly string[] = [],
): (Series & { latest: Reading })[] {
  const recent = pinnedFirst(series, pinned).filter(
    (each): each is Series & { latest: Reading } =>
      !each.hidden &&
      (each.group !== 'diagnostics' || isPinned(each, pinned)) &&
      isUsable(each.latest) &&
      each.latest.time >= now - DAY,
  );
  const firsts = [
    ...Map.groupBy(recent, (each) => (isPinned(each, pinned) ? parameterKey(each) : each.group)).values(),
  ].flatMap((members) => members.slice(0, 1));
  const chosen = new Set([...new Set([...firsts, ...recent])].slice(0, MOST));
  return recent.filter((each) => chosen.has(each));
}
