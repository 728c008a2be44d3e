import { setTimeout as sleep } from 'node:timers/promises';
import { hasCode, messageOf } from '#shared/domain/errors.ts';
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import {
  ALL_TIME,
  clipRanges,
  intersectRanges,
  lengthOf,
  subtractRanges,
  type TimeRange,
} from '#shared/time/ranges.ts';
import { HOUR, isFresh } from '#shared/time/time.ts';
import type { Catalog } from '#core/library/catalog.ts';
import type { StoredSeries } from '#core/model/describe-series.ts';
import type { Storage } from '#core/store/storage.ts';
import { SYNC_INTERVAL, type Syncer } from '#core/library/syncer.ts';
import type { Clock } from '#core/base/clock.ts';
import type { Access, ArchiveClient, Window } from '#core/clients/erddap/erddap-client.ts';
import { archiveGaps, joinNearGaps, type Coverage } from './archive-plan.ts';
import type { DatasetInfo } from '#core/clients/erddap/dataset-info.ts';
import { depthColumnOf } from './depth-column.ts';
import { linkSeries } from './link-series.ts';
import { columnsFor } from '#core/clients/erddap/read-rows.ts';
import { findRenamedColumns, suggestsRename } from './renamed-columns.ts';
import { storeWindow, type Need } from './store-window.ts';
import { WindowSizer } from '#core/clients/erddap/window-sizer.ts';

export interface ArchiveRequest {
  platformKey: PlatformKey;
  /** Picks from the dataset's series, to which the info page may have added. */
  choose: (series: StoredSeries[]) => StoredSeries[];
  ranges: readonly TimeRange[];
  access: Access;
  /** How old the answer for the newest days may be. A file needs a new one, which is the default. */
  maxAge?: number;
  /** Read the info page even if everything seems to be held, and let even a long silence remove values. */
  refresh?: boolean;
  /** After each window is stored. */
  onProgress?: (fraction: number, values: number) => void;
}

export interface ArchiveSyncOptions {
  client: ArchiveClient;
  storage: Storage;
  catalog: Catalog;
  syncer: Syncer;
  clock: Clock;
  onStored: (platformKey: PlatformKey) => void;
}

/** Servers refuse a request line of about 8 KB. */
const MAX_COLUMN_LIST_LENGTH = 6000;
/** The archive changes only every so often, and is a shared server. */
export const ARCHIVE_MAX_AGE = HOUR;
/** A dataset can be changed under a request more than once in a long job. */
const MOST_REREADS = 3;

/** Fills the library from the archive with what it lacks of a request. */
export class ArchiveSync {
  readonly #options: ArchiveSyncOptions;
  /** When each dataset was last found to have no archive. */
  readonly #absences = new Map<PlatformKey, number>();

  constructor(options: ArchiveSyncOptions) {
    this.#options = options;
  }

  /** Reads the info page and records its columns as series. Null for a platform that has no archive. */
  async describe(platformKey: PlatformKey, access: Access): Promise<DatasetInfo | null> {
    const { client, storage, catalog, syncer, clock, onStored } = this.#options;
    const info = await client.info(platformKey, access, {
      wasSeen: storage.archives.find(platformKey) !== null,
    });
    if (!info) {
      this.#absences.set(platformKey, clock());
      return null;
    }
    storage.servers.admit('erddap');
    // A new name that the portal already has would otherwise become a second series of the same sensor.
    const isCatalogNew = isFresh(storage.catalogReader.syncedAt('catalog'), SYNC_INTERVAL, clock());
    if (!isCatalogNew && suggestsRename(info, catalog.series(platformKey)))
      await syncer.sync({ force: true });
    const dataset = { platformKey, info, all: catalog.series(platformKey) };
    for (const { seriesId, column } of await findRenamedColumns({ ...storage, client }, dataset, access))
      storage.seriesRegister.addFormerName(seriesId, column);
    const series = catalog.series(platformKey);
    this.#doubtSilences(platformKey, series, info);
    const links = linkSeries(info, series, storage.catalogReader.configurations());
    storage.archives.save(platformKey, { ...info, checkedAt: clock() }, links);
    onStored(platformKey);
    return info;
  }

  /** Resolves with whether the platform has an archive. */
  async fetch(request: ArchiveRequest): Promise<boolean> {
    const absentAt = this.#absences.get(request.platformKey) ?? null;
    if (isFresh(absentAt, request.maxAge ?? 0, this.#options.clock())) return false;
    if (this.#isHeld(request)) return true;

    for (let rereads = 0, refusal = ''; ; rereads++) {
      try {
        return await this.#fetchMissing(request);
      } catch (error) {
        // A column can go between the info page and a request. The same refusal twice has another cause.
        if (!hasCode(error, 'archive-bad-query') || messageOf(error) === refusal || rereads === MOST_REREADS)
          throw error;
        refusal = messageOf(error);
      }
    }
  }

  /** Where the record has grown, the archive's earlier "no rows" no longer stands. */
  #doubtSilences(platformKey: PlatformKey, series: readonly StoredSeries[], info: Coverage): void {
    const { archives, observations } = this.#options.storage;
    const recordOf = ({ first, last }: Coverage): TimeRange[] =>
      first === null || last === null ? [] : [{ start: first, end: last + 1 }];
    const known = archives.find(platformKey);
    const gained = recordOf(info).flatMap((record) => subtractRanges(record, known ? recordOf(known) : []));
    if (gained.length === 0) return;
    observations.markDue(
      series.map(({ seriesId }) => seriesId),
      gained,
      (held) => held.source === 'archive' && (held.isEmpty || held.isWithdrawn),
    );
  }

  /** The archive can gain columns and years, so an old info page cannot say that nothing is missing. */
  #isHeld(request: ArchiveRequest): boolean {
    const { storage, clock } = this.#options;
    const known = storage.archives.find(request.platformKey);
    if (!known || request.refresh || !isFresh(known.checkedAt, ARCHIVE_MAX_AGE, clock())) return false;
    return this.#wantedSeries(request).every((series) => this.#gapsOf(series, request, known).length === 0);
  }

  #wantedSeries({ platformKey, choose }: ArchiveRequest): StoredSeries[] {
    return choose(this.#options.catalog.series(platformKey)).filter(
      ({ archiveColumn }) => archiveColumn !== null,
    );
  }

  #gapsOf(
    { seriesId }: StoredSeries,
    { ranges, maxAge = 0 }: ArchiveRequest,
    coverage: Coverage,
  ): TimeRange[] {
    const { storage, clock } = this.#options;
    const held = storage.observations.heldRanges(seriesId, ALL_TIME);
    return archiveGaps(ranges, held, coverage, { now: clock(), maxAge });
  }

  async #fetchMissing(request: ArchiveRequest): Promise<boolean> {
    const { catalog, storage } = this.#options;
    const info = await this.describe(request.platformKey, request.access);
    if (!info) return false;

    const platform = catalog.platform(request.platformKey);
    const links = Map.groupBy(
      linkSeries(info, catalog.series(request.platformKey), storage.catalogReader.configurations()),
      ({ name }) => name,
    );
    const needs = this.#wantedSeries(request).flatMap((series): Need[] => {
      const targets = (links.get(series.name) ?? []).map(({ measurement }) => ({
        measurement,
        depth: depthColumnOf(measurement, series, info.axis).column,
      }));
      const gaps = this.#gapsOf(series, request, info);
      return targets.length > 0 && gaps.length > 0 ? [{ series, platform, targets, gaps }] : [];
    });
    const groups = inUrlSizedGroups(needs, info);
    for (const [index, group] of groups.entries()) {
      await this.#fetchGroup(request, info, group, (fraction, values) =>
        request.onProgress?.((index + fraction) / groups.length, values),
      );
    }
    return true;
  }

  /** Asks for each window while the one before it is being stored. */
  async #fetchGroup(
    { platformKey, access: outer, refresh = false }: ArchiveRequest,
    info: DatasetInfo,
    needs: readonly Need[],
    onProgress: (fraction: number, values: number) => void,
  ): Promise<void> {
    const { storage, clock } = this.#options;
    const spans = joinNearGaps(needs.flatMap(({ gaps }) => gaps));
    const recordSizer = new WindowSizer();
    const beyondSizer = WindowSizer.forEmptyTime();
    const leaving = new AbortController();
    const access = { ...outer, signal: AbortSignal.any([outer.signal, leaving.signal]) };

    const ask = async (from: number): Promise<(Window & { needs: Need[] }) | null> => {
      const left = clipRanges(spans, { start: from, end: Infinity });
      const [next] = left;
      if (!next) return null;
      // The record's stated end can be stale, so what lies past it is asked for too, but all in one request.
      const isBeyond = next.start > (info.last ?? Infinity);
      const rest = isBeyond ? { start: next.start, end: Math.max(...left.map(({ end }) => end)) } : next;
      const sizer = isBeyond ? beyondSizer : recordSizer;
      const lacks = (range: TimeRange) => (need: Need) =>
        need.gaps.some((gap) => intersectRanges(gap, range));
      const asked = needs.filter(
        lacks({ start: rest.start, end: Math.min(rest.end, rest.start + sizer.length) }),
      );
      const columns = columnsFor(
        info,
        asked.flatMap(({ targets }) => targets),
      );
      const window = await this.#options.client.window(platformKey, columns, rest, sizer, access);
      return { ...window, needs: asked.filter(lacks(window.range)) };
    };

    // Past the end of the record there is next to nothing to fetch, so it is next to none of the work.
    const work = clipRanges(spans, { start: -Infinity, end: info.last ?? Infinity });
    const total = lengthOf(work);
    try {
      for (let window = await ask(-Infinity); window;) {
        const next = ask(window.range.end);
        next.catch(() => undefined);
        // Storing blocks the thread, so the request first gets a moment to leave.
        await sleep(0);
        const values = await storeWindow(storage, window, { info, refresh, now: clock() });
        this.#options.onStored(platformKey);
        onProgress(
          lengthOf(clipRanges(work, { start: -Infinity, end: window.range.end })) / total || 0,
          values,
        );
        window = await next;
      }
    } finally {
      leaving.abort();
    }
  }
}

function inUrlSizedGroups(needs: readonly Need[], info: DatasetInfo): Need[][] {
  let length = 0;
  const groups = Map.groupBy(needs, ({ targets }) => {
    length += encodeURIComponent(columnsFor(info, targets).join(',')).length;
    return Math.floor(length / MAX_COLUMN_LIST_LENGTH);
  });
  return [...groups.values()];
}
