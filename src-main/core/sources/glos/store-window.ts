import { setImmediate as breathe } from 'node:timers/promises';
import type { Platform } from '#shared/domain/model.ts';
import { clipRanges, type TimeRange } from '#shared/time/ranges.ts';
import type { StoredSeries } from '#core/model/describe-series.ts';
import { concatPoints, mergePoints, NO_POINTS, pointsWithin, type Points } from '#core/model/points.ts';
import type { Storage } from '#core/store/storage.ts';
import { recipientOf } from '#core/library/recipient.ts';
import type { Window } from '#core/clients/erddap/erddap-client.ts';
import { settledParts } from './archive-plan.ts';
import type { DatasetInfo } from '#core/clients/erddap/dataset-info.ts';
import { showsProfile } from './depth-column.ts';
import type { RowReader, Target } from '#core/clients/erddap/read-rows.ts';

/** What the library lacks of a series, and the columns that have it. Where two do, the later counts. */
export interface Need {
  series: StoredSeries;
  platform: Platform;
  targets: Pick<Target, 'measurement' | 'depth'>[];
  gaps: TimeRange[];
}

interface Occasion {
  info: DatasetInfo;
  refresh: boolean;
  now: number;
}

/** Resolves with how many values the window had. */
export async function storeWindow(
  storage: Storage,
  { range, rows, needs }: Window & { needs: readonly Need[] },
  { info, refresh, now }: Occasion,
): Promise<number> {
  const { observations } = storage;
  let values = 0;
  for (const need of needs) {
    if (rows) noticeProfile(storage, rows, need, info);
    const { series, platform, targets } = need;
    const points = rows ? pointsWithin(pointsOf(rows, need), range) : NO_POINTS;
    // A user who asks for a refresh takes the archive's word on what it gave before.
    const guarded = observations
      .heldRanges(series.seriesId, range)
      .filter(({ source, isEmpty }) => source === 'api' && !isEmpty);
    const spans = refresh ? clipRanges(guarded, range) : [range];
    const protectedTimes = concatPoints(spans.map((span) => observations.read(series.seriesId, span))).times;
    const delivery = {
      ...recipientOf(series, platform),
      source: 'archive' as const,
      fetchedAt: now,
      // Values that a library took for a profile's have the echo sounder's reading as their depth.
      inheritsDepths: info.axis?.kind !== 'unexplained' || targets.some(({ depth }) => depth !== null),
    };
    const parts = settledParts(range, points, { coverage: info, protectedTimes, now });
    observations.write(parts.map((part) => ({ ...delivery, ...part })));
    values += points.times.length;
    if (rows) await breathe();
  }
  return values;
}

function pointsOf(rows: RowReader, { series: { storedUnit, profiling }, targets }: Need): Points {
  return targets
    .map((target) => rows.pointsOf({ ...target, unit: storedUnit, profiling }))
    .reduce(mergePoints);
}

/** Makes the need a profile's if its rows show one, which would otherwise keep only one depth of each time. */
function noticeProfile({ archives }: Storage, rows: RowReader, need: Need, { axis }: DatasetInfo): void {
  const { series, targets } = need;
  if (!axis || axis.kind === 'fixed' || targets.some(({ depth }) => depth !== null)) return;
  const asProfile = {
    series: { ...series, profiling: true },
    targets: targets.map((target) => ({ ...target, depth: axis })),
  };
  if (!showsProfile(pointsOf(rows, { ...need, ...asProfile }), series)) return;
  archives.markProfile(series.seriesId);
  Object.assign(need, asProfile);
}
