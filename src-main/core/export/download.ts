import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { CsvLayout } from '#shared/csv-layouts.ts';
import type { Platform } from '#shared/model.ts';
import { daysOf, intersectRanges, subtractRanges, type TimeRange } from '#shared/ranges.ts';
import { DAY, formatUtcDay, startOfUtcDay } from '#shared/time.ts';
import type { FileUnitSystem } from '#shared/units/systems.ts';
import type { StoredSeries } from '../catalog/describe-series.ts';
import type { Core } from '../core.ts';
import { API_WINDOW_DAYS, apiWindowStart } from '../portal/portal-client.ts';
import { explainFileError } from '../system/file-errors.ts';
import { DataPackage } from './data-package.ts';
import { describeResource } from './describe-resource.ts';
import { exportStem } from './file-names.ts';
import { openTable } from './table.ts';
import { isEmpty, writeCsv } from './write-csv.ts';

export interface DownloadOptions {
  folder: string;
  /** The starts of the first and last UTC day; null for as far as there is data. */
  from: number | null;
  to: number | null;
  layout: CsvLayout;
  units: FileUnitSystem;
  refresh: boolean;
  /** The command line, for the record. */
  command: string;
}

export interface DownloadResult {
  /** Null when there was nothing to write. */
  file: { path: string; values: number } | null;
  /** What was asked for and could not be had. */
  shortfalls: string[];
}

/** Downloads into one folder: a CSV file for each platform, all described in its data package. */
export class Downloader {
  readonly #core: Core;
  readonly #options: DownloadOptions;
  readonly #package: DataPackage;

  constructor(core: Core, options: DownloadOptions) {
    this.#core = core;
    this.#options = options;
    try {
      mkdirSync(options.folder, { recursive: true });
    } catch (error) {
      throw explainFileError(error, `create the folder ${options.folder}`);
    }
    this.#package = new DataPackage(options.folder);
  }

  async download(platform: Platform, series: readonly StoredSeries[]): Promise<DownloadResult> {
    const core = this.#core;
    const { folder, from, to, layout, units, command } = this.#options;
    const range = this.#rangeFor(series);
    const shortfalls = await this.#fetch(platform, series, range);

    const table = openTable(core.storage.observations, { platform, series, range, units });
    if (isEmpty(table)) return { file: null, shortfalls };

    const request = {
      api: core.isSimulated ? 'simulated' : core.label.services.api,
      obs_dataset_id: platform.datasetId,
      from: from === null ? null : formatUtcDay(from),
      to: to === null ? null : formatUtcDay(to),
      parameters: series.map(({ name }) => name).sort(),
      format: 'csv',
      layout,
      units,
    };
    const name = await this.#package.nameFor(exportStem(platform, range, core.isSimulated), 'csv', request);
    const path = join(folder, name);
    const written = await writeCsv(path, table, layout);
    await this.#package.add(describeResource(core, { name, table, written, request, shortfalls, command }));
    return { file: { path, values: written.values }, shortfalls };
  }

  #rangeFor(series: readonly StoredSeries[]): TimeRange {
    const { from, to } = this.#options;
    const now = this.#core.clock();
    const firsts = series.flatMap(
      ({ seriesId }) => this.#core.storage.observations.extent(seriesId)?.first ?? [],
    );
    const end = (to ?? Math.max(startOfUtcDay(now), from ?? 0)) + DAY;
    return { start: from ?? startOfUtcDay(Math.min(apiWindowStart(now), end - DAY, ...firsts)), end };
  }

  async #fetch(platform: Platform, series: readonly StoredSeries[], range: TimeRange): Promise<string[]> {
    const { seriesSync, clock, isOffline, report } = this.#core;
    const { refresh, from, to } = this.#options;
    const reach = apiWindowStart(clock());
    const shortfalls: string[] = [];

    // With no dates, "the whole record" is whatever can be had, so nothing older is owed.
    const isOlderAsked = from !== null || (to !== null && to < reach);
    const older = isOlderAsked
      ? this.#unheld(series, intersectRanges(range, { start: -Infinity, end: reach }))
      : null;
    if (older) shortfalls.push(`${older}: the portal's API keeps only the last ${API_WINDOW_DAYS} days.`);

    try {
      shortfalls.push(
        ...(await seriesSync.fetch({ datasetId: platform.datasetId, series, range, maxAge: 0, refresh })),
      );
    } catch (error) {
      // Offline by choice, the record ends where the library does.
      const end = isOffline && to === null ? this.#heldUntil(series, reach) : clock();
      const recent = this.#unheld(series, intersectRanges(range, { start: reach, end }));
      if (recent ?? !isOffline)
        shortfalls.push(`${recent ?? 'Not brought up to date'}: ${report(error).message}`);
    }
    return shortfalls;
  }

  #heldUntil(series: readonly StoredSeries[], since: number): number {
    const { storage, clock } = this.#core;
    const window = { start: since, end: clock() };
    const ends = series.flatMap(
      ({ seriesId }) => storage.observations.heldRanges(seriesId, window).at(-1)?.end ?? [],
    );
    return Math.min(window.end, ...ends);
  }

  /** Names the days within `range` that some series lacks. */
  #unheld(series: readonly StoredSeries[], range: TimeRange | null): string | null {
    if (!range) return null;
    const gaps = series
      .filter(({ parameterId }) => parameterId !== null)
      .flatMap(({ seriesId }) =>
        subtractRanges(range, this.#core.storage.observations.heldRanges(seriesId, range)),
      );
    if (gaps.length === 0) return null;
    const span = {
      start: Math.min(...gaps.map((gap) => gap.start)),
      end: Math.max(...gaps.map((gap) => gap.end)),
    };
    return `Missing ${daysOf(span).join(' to ')}`;
  }
}
