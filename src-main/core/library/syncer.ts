import type { AppEvent } from '#shared/contract/contract.ts';
import { isOutage } from '#shared/domain/errors.ts';
import type { SyncStatus } from '#shared/domain/model.ts';
import { HOUR, isFresh, MINUTE, SECOND } from '#shared/time/time.ts';
import { backoffDelay } from '#core/base/backoff.ts';
import {
  CATALOG_LISTS,
  syncCatalog,
  syncLatest,
  type SyncContext,
  type SyncOutcome,
} from '#core/sources/glos/listing.ts';

export const SYNC_INTERVAL = 5 * MINUTE;
const CATALOG_LIFETIME = 6 * HOUR;
const RETRY_BACKOFF = { first: 15 * SECOND, longest: SYNC_INTERVAL };
/** Timers can fire a hair early, which would find the readings still fresh and skip a whole round. */
const TIMER_MARGIN = SECOND;

/** Keeps the catalog and the latest readings current, and knows how that is going. */
export class Syncer {
  readonly #context: SyncContext;
  readonly #emit: (event: AppEvent) => void;
  #running: Promise<SyncStatus> | null = null;
  #catalog: SyncOutcome = { failures: [], warnings: [] };
  #latest: SyncOutcome = { failures: [], warnings: [] };
  #failuresInARow = 0;
  #afterSuccess: (() => void) | null = null;
  #timer: NodeJS.Timeout | undefined;
  #isStopped = false;

  constructor(context: SyncContext, emit: (event: AppEvent) => void) {
    this.#context = context;
    this.#emit = emit;
  }

  status(): SyncStatus {
    const failures = [...this.#catalog.failures, ...this.#latest.failures];
    return {
      isSyncing: this.#running !== null,
      syncedAt: this.#context.storage.catalogReader.syncedAt('latest'),
      failures: [...new Map(failures.map((failure) => [failure.message, failure])).values()],
      warnings: [...this.#catalog.warnings, ...this.#latest.warnings],
    };
  }

  /** Syncs what is stale, or with `force` everything. Failures are in the status, not thrown. */
  sync({ force }: { force: boolean }): Promise<SyncStatus> {
    if (!this.#running) {
      clearTimeout(this.#timer);
      this.#running = this.#run(force);
      this.#emit({ type: 'sync', status: this.status() });
    }
    return this.#running;
  }

  /** Syncs now and from then on, sooner after a failure. */
  start(afterSuccess: () => void): void {
    this.#afterSuccess = afterSuccess;
    this.#syncInBackground();
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    clearTimeout(this.#timer);
    await Promise.allSettled([this.#running]);
  }

  #syncInBackground(): void {
    // Only a library that cannot be read rejects; the next round tries again.
    new Promise((resolve) => resolve(this.sync({ force: false }))).catch(this.#context.report);
  }

  async #run(force: boolean): Promise<SyncStatus> {
    try {
      await this.#syncStale(force);
    } catch (error) {
      this.#latest = { failures: [this.#context.report(error)], warnings: [] };
    }
    this.#running = null;
    const hasFailed = this.#catalog.failures.length + this.#latest.failures.length > 0;
    this.#failuresInARow = hasFailed ? this.#failuresInARow + 1 : 0;

    if (this.#afterSuccess && !this.#isStopped) {
      const delay = hasFailed ? backoffDelay(this.#failuresInARow, RETRY_BACKOFF) : this.#untilStale();
      this.#timer = setTimeout(() => this.#syncInBackground(), delay);
      if (this.#latest.failures.length === 0) this.#afterSuccess();
    }
    const status = this.status();
    this.#emit({ type: 'changed', what: 'platforms' });
    this.#emit({ type: 'sync', status });
    return status;
  }

  async #syncStale(force: boolean): Promise<void> {
    const { storage, clock } = this.#context;
    const isDue = (subject: 'catalog' | 'latest', lifetime: number, last: SyncOutcome): boolean =>
      force ||
      last.failures.length > 0 ||
      !isFresh(storage.catalogReader.syncedAt(subject), lifetime, clock());

    if (isDue('catalog', CATALOG_LIFETIME, this.#catalog)) this.#catalog = await syncCatalog(this.#context);
    const outages = this.#catalog.failures.filter(({ code }) => isOutage(code));
    // The two long lists can time out on a line that still carries the readings.
    if (outages.length === CATALOG_LISTS) this.#latest = { failures: outages, warnings: [] };
    else if (isDue('latest', SYNC_INTERVAL, this.#latest)) this.#latest = await syncLatest(this.#context);
  }

  #untilStale(): number {
    const { storage, clock } = this.#context;
    const age = clock() - (storage.catalogReader.syncedAt('latest') ?? 0);
    return Math.min(Math.max(SYNC_INTERVAL - age, 0), SYNC_INTERVAL) + TIMER_MARGIN;
  }
}
