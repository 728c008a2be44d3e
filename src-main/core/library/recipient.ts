import { isPossiblePosition } from '#shared/domain/coordinates.ts';
import type { Platform } from '#shared/domain/model.ts';
import { kindOf } from '#shared/domain/platforms.ts';
import { possibleRange } from '#shared/domain/quantities.ts';
import { converter } from '#shared/units/convert.ts';
import type { StoredSeries } from '#core/model/describe-series.ts';
import type { Recipient } from '#core/store/observation-store.ts';

/** What the catalog says today of a series, to be stored with the values that arrive today. */
export function recipientOf(series: StoredSeries, platform: Platform): Recipient {
  const { seriesId, profiling, depth, storedUnit, units } = series;
  const { min, max } = possibleRange(series);
  const toStored = converter(units.canonical.id, storedUnit);
  // Where a moving platform is now says nothing of a value that came with no position.
  const isMoored = kindOf(platform) !== 'moving' && isPossiblePosition(platform);
  return {
    seriesId,
    profiling,
    possible: { min: toStored(min), max: toStored(max) },
    place: {
      depth: profiling ? null : depth,
      latitude: isMoored ? platform.latitude : null,
      longitude: isMoored ? platform.longitude : null,
    },
  };
}
