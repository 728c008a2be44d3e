import { clipRanges, type TimeRange } from '#shared/time/time.ts';
import type { DatasetInfo } from '#core/clients/erddap/dataset-info.ts';
import type { Window } from '#core/clients/erddap/erddap-client.ts';
import type { RowReader, Target } from '#core/clients/erddap/read-rows.ts';
import type { StoredSeries } from '#core/model/describe-series.ts';
import { concatPoints, mergePoints, NO_POINTS, pointsWithin, type Points } from '#core/model/points.ts';
import type { Receiver, Batch } from '#core/sources/source.ts';
import type { ArchiveStore } from '#core/store/archive-store.ts';
import { settledParts } from './archive-plan.ts';
import { showsProfile } from './depth-column.ts';

/** What the library lacks of a series, and the columns that have it. Where two do, the later counts. */
export interface Need {
  series: StoredSeries;
  targets: Pick<Target, 'measurement' | 'depth'>[];
  gaps: TimeRange[];
}

interface Occasion {
  info: DatasetInfo;
  refresh: boolean;
  now: number;
  recentSince: number;
  held: Receiver['held'];
  archives: ArchiveStore;
}

/** What a window settles, a series at a time. Each is worked out from what the library holds by then. */
export function* batchesOf(
  { range, rows, needs }: Window & { needs: readonly Need[] },
  { info, refresh, now, recentSince, held, archives }: Occasion,
): Generator<Batch> {
  for (const need of needs) {
    if (rows) noticeProfile(archives, rows, need, info);
    const { series, targets } = need;
    const points = rows ? pointsWithin(pointsOf(rows, need), range) : NO_POINTS;
    // On a refresh, only provisional values are protected: the archive may withdraw what it gave before.
    const guarded = held
      .heldRanges(series.seriesId, range)
      .filter(({ stage, isEmpty }) => stage === 'provisional' && !isEmpty);
    const spans = refresh ? clipRanges(guarded, range) : [range];
    const protectedTimes = concatPoints(spans.map((span) => held.read(series.seriesId, span))).times;
    // Stored depths may be an echo sounder's readings, mistaken for a profile's, so they are not kept.
    const inheritsDepths = info.axis?.kind !== 'unexplained' || targets.some(({ depth }) => depth !== null);
    for (const part of settledParts(range, points, { coverage: info, protectedTimes, now, recentSince })) {
      const own = pointsWithin(part.points, part.range);
      yield {
        series,
        range: part.range,
        points: own,
        unit: series.storedUnit,
        stage: 'final',
        fetchedAt: now,
        inheritsDepths,
      };
    }
  }
}

function pointsOf(rows: RowReader, { series: { storedUnit, profiling }, targets }: Need): Points {
  return targets
    .map((target) => rows.pointsOf({ ...target, unit: storedUnit, profiling }))
    .reduce(mergePoints);
}

/** Marks the series as a profile if its rows show one, or only one depth of each time would be kept. */
function noticeProfile(archives: ArchiveStore, rows: RowReader, need: Need, { axis }: DatasetInfo): void {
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
