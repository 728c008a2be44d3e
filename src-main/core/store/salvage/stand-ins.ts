// Values cannot be read without their series and platform. Where such a row is lost with every copy of it, what
// the rest of the library tells stands in for it until the next sync.
import type Sqlite from 'better-sqlite3';
import { datasetKey } from '#shared/platforms.ts';
import { NO_POINTS, type Points } from '../../series/points.ts';
import { decodeBlock } from '../block-codec.ts';
import type { Row } from './layout.ts';

/** What every other series of that name measures, or else the standard name that it is, less a channel's number. */
const STANDARD_NAME = `coalesce(
  (SELECT iif(count(DISTINCT standard_name) = 1, max(standard_name), NULL) FROM series WHERE name = :name),
  (SELECT standard_name FROM parameter_configurations WHERE standard_name = :unnumbered))`;

/** From the index of names. Gives the ids of those that hold values. */
export function standInForSeries(draft: Sqlite.Database, traces: readonly Row[]): number[] {
  const insert = draft.prepare(`
    INSERT OR IGNORE INTO series (series_id, dataset_id, name, standard_name, is_profiling, is_hidden, archive_depth)
    VALUES (:seriesId, :datasetId, :name, ${STANDARD_NAME}, 0, 0, :depthKind)`);
  return traces.flatMap(({ rowid, dataset_id: datasetId, name }) => {
    if (typeof name !== 'string') return [];
    const seriesId = Number(rowid);
    const { times, depths } = outermostPoints(draft, seriesId, 'ASC');
    const isProfile = times.some((time, index) => time === times[index + 1]);
    const depthKind = isProfile ? 'profile' : depths.some(Number.isFinite) ? 'measured' : null;
    insert.run({ seriesId, datasetId, name, unnumbered: name.replace(/_\d+$/, ''), depthKind });
    return times.length > 0 ? seriesId : [];
  });
}

/** Named as the search index has them, and placed at their last fix or else at 0,0. Gives how many hold values. */
export function standInForPlatforms(draft: Sqlite.Database): number {
  const insert = draft.prepare(`
    INSERT INTO platforms (dataset_id, org_platform_id, name, type, event, latitude, longitude, is_listed)
    SELECT :datasetId, coalesce(max(code), :key), coalesce(max(title), :key), 'unknown', 'activated', :latitude, :longitude, 0
    FROM search_entries WHERE kind = 'platform' AND CAST(id AS INTEGER) = :datasetId`);
  const homeless = draft
    .prepare<[], { datasetId: number; seriesId: number | null }>(
      `SELECT dataset_id AS datasetId, min(blocks.series_id) AS seriesId FROM series LEFT JOIN blocks USING (series_id)
       WHERE dataset_id NOT IN (SELECT dataset_id FROM platforms) GROUP BY dataset_id`,
    )
    .all();
  for (const { datasetId, seriesId } of homeless) {
    const { latitudes, longitudes } =
      seriesId === null ? NO_POINTS : outermostPoints(draft, seriesId, 'DESC');
    const fix = latitudes.findLastIndex((latitude, i) => Number.isFinite(latitude + (longitudes[i] ?? NaN)));
    const position = { latitude: latitudes[fix] ?? 0, longitude: longitudes[fix] ?? 0 };
    insert.run({ datasetId, key: datasetKey(datasetId), ...position });
  }
  return homeless.filter(({ seriesId }) => seriesId !== null).length;
}

/** A migration takes a stand-in's blanks for facts. With no placement, values get the place that a sync brings. */
export function dropBlankPlacements(draft: Sqlite.Database, seriesIds: readonly number[]): void {
  draft
    .prepare(
      `DELETE FROM placements WHERE (latitude = 0 AND longitude = 0)
         OR (depth IS NULL AND series_id IN (SELECT value FROM json_each(?)))`,
    )
    .run(JSON.stringify(seriesIds));
}

/** Of a series' first or last block. */
function outermostPoints(draft: Sqlite.Database, seriesId: number, order: 'ASC' | 'DESC'): Points {
  const block = draft
    .prepare<[number], { columns: Buffer; count: number }>(
      `SELECT columns, count FROM blocks WHERE series_id = ? ORDER BY last_time ${order} LIMIT 1`,
    )
    .get(seriesId);
  try {
    return block ? decodeBlock(block.columns, block.count) : NO_POINTS;
  } catch {
    // Whoever reads its values will count them as lost.
    return NO_POINTS;
  }
}
