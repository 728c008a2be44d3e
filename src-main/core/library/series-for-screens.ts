import type { PlatformKey } from '#shared/domain/platform-key.ts';
import { isToxinTerm } from '#shared/domain/toxins.ts';
import type { Core } from '#core/app/core.ts';
import type { StoredSeries } from '#core/model/describe-series.ts';

/** A dataset's series without the toxin genes, unless the label has those on. */
export function seriesForScreens({ catalog, label }: Core, platformKey: PlatformKey): StoredSeries[] {
  const isWithheld = ({ group, standardName }: StoredSeries): boolean =>
    !label.features.omicsToxins && group === 'omics' && isToxinTerm(standardName ?? '');
  return catalog.series(platformKey).filter((series) => !isWithheld(series));
}
