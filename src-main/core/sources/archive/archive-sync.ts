import { setTimeout as sleep } from 'node:timers/promises';
import { hasCode, messageOf } from '#shared/domain/errors.ts';
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import {
  ALL_TIME,
  clipRanges,
  HOUR,
  intersectRanges,
  isFresh,
  lengthOf,
  subtractRanges,
  type TimeRange,
} from '#shared/time/time.ts';
import { awaitedLater } from '#core/base/awaited-later.ts';
import type { Access } from '#core/base/http/retry.ts';
import type { DatasetInfo } from '#core/clients/erddap/dataset-info.ts';
import type { Window } from '#core/clients/erddap/erddap-client.ts';
import { columnsFor } from '#core/clients/erddap/read-rows.ts';
import { WindowSizer } from '#core/clients/erddap/window-sizer.ts';
import type { StoredSeries } from '#core/model/describe-series.ts';
import type { Coverage, FetchRequest, Receiver, SourceContext } from '#core/sources/source.ts';
import { archiveGaps, joinNearGaps, widensAt } from './archive-plan.ts';
import type { Archive } from './archive.ts';
import { depthColumnOf } from './depth-column.ts';
import { linkSeries } from './link-series.ts';
import { findRenamedColumns } from './renamed-columns.ts';
import { batchesOf, type Need } from './window-batches.ts';

/** With `refresh`, the info page is always read, and even a long silence removes stored values. */
type ArchiveRequest = FetchRequest & { receiver: Receiver };

/** Servers refuse a request line of about 8 KB. */
export const MAX_COLUMN_LIST_LENGTH = 6000;
/** The archive changes only every so often, and is a shared server. */
export const ARCHIVE_MAX_AGE = HOUR;
/** A dataset can be changed under a request more than once in a long job. */
const MOST_REREADS = 3;

/** Fetches from the archive what the library lacks of a request. */
export class ArchiveSync {
  readonly #options: SourceContext & { archive: Archive };
  /** When each dataset was last found to have no archive. */
  readonly #absences = new Map<PlatformKey, number>();

  constructor(options: SourceContext & { archive: Archive }) {
    this.#options = options;
  }

  /** Reads the info page and records its columns as series. Null for a platform that has no archive. */
  async describe(platformKey: PlatformKey, access: Access, isDoubted = false): Promise<DatasetInfo | null> {
    const { archive, storage, seriesOf, clock, emit } = this.#options;
    const info = await archive.info(platformKey, access, isDoubted);
    if (!info) {
      this.#absences.set(platformKey, clock());
      return null;
    }
    const dataset = { platformKey, info, all: seriesOf(platformKey) };
    for (const { seriesId, column } of await findRenamedColumns({ ...storage, archive }, dataset, access))
      storage.seriesRegister.addFormerName(seriesId, column);
    const series = seriesOf(platformKey);
    this.#doubtSilences(platformKey, series, info);
    const links = linkSeries(info, series, storage.catalogReader.configurations());
    storage.archives.save(platformKey, { ...info, checkedAt: clock() }, links);
    // Values that came with no unit may not be in the one that their column has gained.
    const bare = new Set(series.filter(({ storedUnit }) => !storedUnit).map(({ seriesId }) => seriesId));
    for (const { seriesId, storedUnit } of seriesOf(platformKey))
      if (storedUnit && bare.has(seriesId)) storage.observations.markDue([seriesId], [ALL_TIME], () => true);
    emit({ type: 'observations', platformKey });
    return info;
  }

  /** Resolves with whether the platform has an archive. */
  async fetch(request: ArchiveRequest): Promise<boolean> {
    const absentAt = this.#absences.get(request.platformKey) ?? null;
    if (isFresh(absentAt, request.maxAge, this.#options.clock())) return false;
    if (this.#isHeld(request)) return true;

    for (let rereads = 0, refusal = ''; ; rereads++) {
      try {
        return await this.#fetchMissing(request, rereads > 0 || request.refresh === true);
      } catch (error) {
        // A column can go between the info page and a request. The same refusal twice has another cause.
        if (!hasCode(error, 'bad-query') || messageOf(error) === refusal || rereads === MOST_REREADS)
          throw error;
        refusal = messageOf(error);
      }
    }
  }

  /** Marks empty ranges as due where the record has grown, since the earlier "no rows" may be wrong. */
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
      (held) => held.stage === 'final' && (held.isEmpty || held.isWithdrawn),
    );
  }

  /** The archive can gain columns and years, so an old info page cannot say that nothing is missing. */
  #isHeld(request: ArchiveRequest): boolean {
    const { storage, clock } = this.#options;
    const known = storage.archives.find(request.platformKey);
    if (!known || request.refresh || !isFresh(known.checkedAt, ARCHIVE_MAX_AGE, clock())) return false;
    return this.#wantedSeries(request).every((series) => this.#gapsOf(series, request, known).length === 0);
  }

  #wantedSeries({ receiver }: ArchiveRequest): StoredSeries[] {
    return receiver.series().filter(({ archiveColumn }) => archiveColumn !== null);
  }

  #gapsOf(
    { seriesId }: StoredSeries,
    { ranges, maxAge, receiver }: ArchiveRequest,
    coverage: Coverage,
  ): TimeRange[] {
    const { clock } = this.#options;
    const held = receiver.held.heldRanges(seriesId, ALL_TIME);
    return archiveGaps(ranges, held, coverage, { now: clock(), maxAge });
  }

  async #fetchMissing(request: ArchiveRequest, isInfoDoubted: boolean): Promise<boolean> {
    const { seriesOf, storage } = this.#options;
    const info = await this.describe(request.platformKey, request.access, isInfoDoubted);
    if (!info) return false;

    const links = Map.groupBy(
      linkSeries(info, seriesOf(request.platformKey), storage.catalogReader.configurations()),
      ({ name }) => name,
    );
    const needs = this.#wantedSeries(request).flatMap((series): Need[] => {
      const targets = (links.get(series.name) ?? []).map(({ measurement }) => ({
        measurement,
        depth: depthColumnOf(measurement, series, info.axis).column,
      }));
      const gaps = this.#gapsOf(series, request, info);
      return targets.length > 0 && gaps.length > 0 ? [{ series, targets, gaps }] : [];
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
    { platformKey, access: outer, refresh = false, receiver }: ArchiveRequest,
    info: DatasetInfo,
    needs: readonly Need[],
    onProgress: (fraction: number, values: number) => void,
  ): Promise<void> {
    const { archive, storage, clock } = this.#options;
    const gapsOfEach = needs.map(({ gaps }) => gaps);
    const spans = joinNearGaps(gapsOfEach.flat());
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
      const end = isBeyond
        ? Math.max(...left.map(({ end }) => end))
        : Math.min(next.end, widensAt(gapsOfEach, next.start));
      const rest = { start: next.start, end };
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
      const window = await archive.window(platformKey, columns, rest, sizer, access);
      return { ...window, needs: asked.filter(lacks(window.range)) };
    };

    // Past the end of the record there is next to nothing to fetch, so it is next to none of the work.
    const work = clipRanges(spans, { start: -Infinity, end: info.last ?? Infinity });
    const total = lengthOf(work);
    try {
      for (let window = await ask(-Infinity); window;) {
        const next = awaitedLater(ask(window.range.end));
        // Storing blocks the thread, so the request first gets a moment to leave.
        await sleep(0);
        const now = clock();
        const occasion = {
          info,
          refresh,
          now,
          recentSince: archive.recentSince(now),
          held: receiver.held,
          archives: storage.archives,
        };
        const values = await receiver.deliver(batchesOf(window, occasion));
        window.rows?.free();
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
