import type { PlatformKey } from '#shared/domain/platform-key.ts';
import { subtractRanges, type TimeRange } from '#shared/time/ranges.ts';
import { formatBytes } from '#shared/text/text.ts';
import { DAY, isFresh } from '#shared/time/time.ts';
import type { Core } from '#core/app/core.ts';
import { apiWindowStart } from '#core/clients/portal/portal-client.ts';
import type { KioskBlock } from '#core/store/holdings-store.ts';
import { TOURED_SPAN } from './toured.ts';

const MEGABYTE = 1_000_000;
export const FORECAST_CACHE_BYTES = 60 * MEGABYTE;
export const CHROMIUM_CACHE_BYTES = 10 * MEGABYTE;
/** Logs, the profile, SQLite's journals, and Chromium's other files. Each has a limit of its own. */
const SUNDRY_BYTES = 30 * MEGABYTE;
/** Trimming leaves this much of the share in use, so that it is not needed again at the next sync. */
const AFTER_TRIM = 0.9;
/** How often an archive is asked what it covers, and for how long its word is enough to remove anything. */
const COVERAGE = { askedEvery: DAY, trustedFor: 7 * DAY };

/** What a cap on the whole data folder leaves for the library. */
export function libraryShare(storageMegabytes: number): number {
  return storageMegabytes * MEGABYTE - FORECAST_CACHE_BYTES - CHROMIUM_CACHE_BYTES - SUNDRY_BYTES;
}

/** Removes only what a kiosk fetched and can fetch again, oldest first, and never the days that the tour shows. */
export class StorageCap {
  readonly #core: Core;
  /** By dataset. */
  readonly #askedAt = new Map<PlatformKey, number>();

  constructor(core: Core) {
    this.#core = core;
  }

  async enforce(maxBytes: number): Promise<void> {
    const { storage, clock, log, emit, signal } = this.#core;
    const { holdings } = storage;
    if (holdings.fileBytes() <= maxBytes) return;
    const latest = clock() - TOURED_SPAN;
    for (const platformKey of new Set(holdings.kioskBlocks(latest).map((block) => block.platformKey)))
      await this.#askArchive(platformKey);
    if (signal.aborted) return;

    const before = holdings.fileBytes();
    const excess = before - maxBytes * AFTER_TRIM;
    const trimmed = holdings.removeKioskBlocks(excess, latest, (block) => this.#canFetchAgain(block));
    for (const platformKey of trimmed) emit({ type: 'observations', platformKey });
    if (trimmed.length > 0)
      log.warn(
        `The library was trimmed from ${formatBytes(before)} to ${formatBytes(holdings.fileBytes())}, for the kiosk's cap.`,
      );
  }

  async #askArchive(platformKey: PlatformKey): Promise<void> {
    const { archive, isOffline, clock, signal, report } = this.#core;
    if (isOffline || isFresh(this.#askedAt.get(platformKey) ?? null, COVERAGE.askedEvery, clock())) return;
    this.#askedAt.set(platformKey, clock());
    await archive?.describe(platformKey, { priority: 'bulk', signal }).catch(report);
  }

  #canFetchAgain(block: KioskBlock): boolean {
    const inApi =
      block.parameterId === null ? [] : [{ start: apiWindowStart(this.#core.clock()), end: Infinity }];
    return subtractRanges(block, [...inApi, ...this.#inArchive(block)]).length === 0;
  }

  #inArchive({ platformKey, archiveColumn }: KioskBlock): TimeRange[] {
    const { archive, storage, clock } = this.#core;
    const facts = archive && archiveColumn !== null ? storage.archives.find(platformKey) : null;
    if (!facts || !isFresh(facts.checkedAt, COVERAGE.trustedFor, clock())) return [];
    return facts.first === null || facts.last === null ? [] : [{ start: facts.first, end: facts.last + 1 }];
  }
}
