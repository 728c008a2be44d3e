import { isOutage, SeicheError, type Failure } from '#shared/domain/errors.ts';
import type { SyncStatus } from '#shared/domain/sync-status.ts';
import { HOUR, isFresh, SECOND } from '#shared/time/time.ts';
import { clamp } from '#shared/units/numbers.ts';
import { backoffDelay } from '#core/base/backoff.ts';
import type { Environment } from '#core/base/environment.ts';
import { createPacer, type Pace } from '#core/base/pacer.ts';
import { SYNC_INTERVAL } from '#core/sources/freshness.ts';
import type { CatalogPart, Source } from '#core/sources/source.ts';
import type { Storage } from '#core/store/storage.ts';

const CATALOG_LIFETIME = 6 * HOUR;
const RETRY_BACKOFF = { first: 15 * SECOND, longest: SYNC_INTERVAL };
/** Timers can fire a hair early, which would find the readings still fresh and skip a whole round. */
const TIMER_MARGIN = SECOND;

interface SyncContext extends Pick<Environment, 'clock' | 'trueClock' | 'waits' | 'emit' | 'report'> {
  storage: Pick<Storage, 'catalogReader' | 'catalogWriter' | 'seriesRegister'>;
}

type SourceStatus = Pick<SyncStatus, 'isSyncing' | 'syncedAt' | 'failures' | 'warnings'>;

interface SyncOptions {
  force: boolean;
  sourceId?: string;
  /** Leaves out latest readings that take a request for each platform, which a command should not wait for. */
  isBrief?: boolean;
}

interface Outcome {
  failures: Failure[];
  warnings: string[];
}

/** Keeps every source's catalog and latest readings current. Each syncs, fails and backs off by itself. */
export class Syncer {
  readonly #context: SyncContext;
  #each: SourceSyncer[] = [];
  /** Removed sources' last syncs, which must end before the library closes. */
  #leaving: Promise<unknown> = Promise.resolve();
  #afterSuccess: ((sourceId: string) => void) | null = null;

  constructor(context: SyncContext, sources: readonly Source[]) {
    this.#context = context;
    for (const source of sources) this.add(source);
  }

  /** Once the syncer has started, the source begins to sync at once. */
  add(source: Source): void {
    const each = new SourceSyncer(this.#context, source, () => this.#announce());
    this.#each.push(each);
    if (this.#afterSuccess) each.start(() => this.#afterSuccess?.(source.id));
  }

  remove(source: Source): void {
    const leaving = this.#each.find((each) => each.source === source);
    this.#each = this.#each.filter((each) => each !== leaving);
    this.#leaving = Promise.all([this.#leaving, leaving?.stop()]);
    this.#announce();
  }

  /** Of these sources, or of all. */
  status(sourceIds?: readonly string[]): SyncStatus {
    const { trueClock, waits } = this.#context;
    const all = this.#each
      .filter(({ source }) => sourceIds?.includes(source.id) ?? true)
      .map((each) => ({ source: each.source, ...each.status() }));
    const remote = all.filter(({ source }) => !source.isLocal);
    const times = remote.flatMap(({ syncedAt }) => syncedAt ?? []);
    return {
      isSyncing: all.some(({ isSyncing }) => isSyncing),
      // The oldest, so that a working source never makes a failing one look fresh.
      syncedAt: times.length > 0 ? Math.min(...times) : null,
      sources: remote.map(({ source, isSyncing, syncedAt }) => ({ id: source.id, isSyncing, syncedAt })),
      failures: all.flatMap(({ failures }) => failures),
      warnings: [trueClock.warning() ?? [], ...all.map(({ warnings }) => warnings)].flat(),
      waits: waits.reasons(),
      clockOffset: trueClock.offset,
    };
  }

  /** Those of the status's warnings that concern only the latest readings. */
  readingWarnings(sourceIds: readonly string[]): string[] {
    return this.#each.flatMap((each) => (sourceIds.includes(each.source.id) ? each.readingWarnings : []));
  }

  /** Syncs what is stale, or with `force` everything. Failures are in the status, not thrown. */
  async sync({ sourceId, ...options }: SyncOptions): Promise<SyncStatus> {
    const chosen = this.#each.filter(({ source }) => source.id === (sourceId ?? source.id));
    await Promise.all(chosen.map((each) => each.sync(options)));
    return this.status();
  }

  /** Syncs a source whose catalog is stale. One that it has already failed to give is not waited for again. */
  async renewCatalog(sourceId: string): Promise<void> {
    await this.#each.find(({ source }) => source.id === sourceId)?.renewCatalog();
  }

  /** Syncs now and from then on, sooner after a failure. */
  start(afterSuccess: (sourceId: string) => void): void {
    this.#afterSuccess = afterSuccess;
    for (const each of this.#each) each.start(() => afterSuccess(each.source.id));
  }

  async stop(): Promise<void> {
    await Promise.all([this.#leaving, ...this.#each.map((each) => each.stop())]);
  }

  #announce(): void {
    this.#context.emit({ type: 'sync', status: this.status() });
  }
}

class SourceSyncer {
  readonly source: Source;
  readonly #context: SyncContext;
  readonly #onChange: () => void;
  #running: Promise<void> | null = null;
  #catalog: Outcome = { failures: [], warnings: [] };
  #latest: Outcome = { failures: [], warnings: [] };
  #failuresInARow = 0;
  #afterSuccess: (() => void) | null = null;
  #timer: NodeJS.Timeout | undefined;
  readonly #stopping = new AbortController();

  constructor(context: SyncContext, source: Source, onChange: () => void) {
    this.source = source;
    this.#context = context;
    this.#onChange = onChange;
  }

  get readingWarnings(): string[] {
    return this.#latest.warnings;
  }

  status(): SourceStatus {
    const failures = [...this.#catalog.failures, ...this.#latest.failures];
    return {
      isSyncing: this.#running !== null,
      syncedAt: this.#syncedAt('latest'),
      failures: [
        ...new Map(failures.map((each) => [each.message, { ...each, source: this.source.id }])).values(),
      ],
      warnings: [...this.#catalog.warnings, ...this.#latest.warnings],
    };
  }

  sync(options: SyncOptions): Promise<void> {
    if (!this.#running) {
      clearTimeout(this.#timer);
      this.#running = this.#run(options);
      this.#onChange();
    }
    return this.#running;
  }

  async renewCatalog(): Promise<void> {
    const isStale = !isFresh(this.#syncedAt('catalog'), CATALOG_LIFETIME, this.#context.clock());
    // A network that was lost may be back.
    if (isStale && this.#catalog.failures.every(({ code }) => code === 'unreachable'))
      await this.sync({ force: false, isBrief: true });
  }

  start(afterSuccess: () => void): void {
    this.#afterSuccess = afterSuccess;
    this.#syncInBackground();
  }

  async stop(): Promise<void> {
    this.#stopping.abort(new SeicheError('canceled', 'The sync was stopped.'));
    clearTimeout(this.#timer);
    await Promise.allSettled([this.#running]);
  }

  #syncInBackground(): void {
    // Only a library that cannot be read rejects; the next round tries again.
    new Promise((resolve) => resolve(this.sync({ force: false }))).catch(this.#context.report);
  }

  async #run(options: SyncOptions): Promise<void> {
    try {
      await this.#syncStale(options);
    } catch (error) {
      this.#latest = { failures: [this.#context.report(error)], warnings: [] };
    }
    this.#running = null;
    const hasFailed = this.#catalog.failures.length + this.#latest.failures.length > 0;
    this.#failuresInARow = hasFailed ? this.#failuresInARow + 1 : 0;

    if (this.#afterSuccess && !this.#stopping.signal.aborted) {
      const delay = hasFailed ? backoffDelay(this.#failuresInARow, RETRY_BACKOFF) : this.#untilStale();
      this.#timer = setTimeout(() => this.#syncInBackground(), delay);
      if (this.#latest.failures.length === 0) this.#afterSuccess();
    }
    this.#context.emit({ type: 'changed', what: 'platforms' });
    this.#onChange();
  }

  async #syncStale({ force, isBrief }: SyncOptions): Promise<void> {
    const { storage, clock, trueClock } = this.#context;
    // Nothing is known to be fresh until a reply has told the time.
    const isAllDue = force || trueClock.isInDoubt;
    const isDue = (subject: 'catalog' | 'latest', lifetime: number, last: Outcome): boolean =>
      isAllDue || last.failures.length > 0 || !isFresh(this.#syncedAt(subject), lifetime, clock());

    const hasAnswered = !isDue('catalog', CATALOG_LIFETIME, this.#catalog) || (await this.#syncCatalog());
    // Long lists can time out while readings still get through, so only a total outage ends the sync.
    if (!hasAnswered && this.#catalog.failures.every(({ code }) => isOutage(code))) {
      this.#latest = { failures: this.#catalog.failures, warnings: [] };
    } else if (isDue('latest', SYNC_INTERVAL, this.#latest) && !(isBrief && this.source.refreshLatest)) {
      const { readings = [], warnings = [] } = (await this.source.latest?.()) ?? {};
      await this.#write((pace) =>
        storage.catalogWriter.saveLatest(this.source.id, readings, trueClock.mark(), pace),
      );
      this.#latest = { failures: [], warnings };
    }
  }

  /** Resolves with whether anything arrived. */
  async #syncCatalog(): Promise<boolean> {
    const { storage, clock, report } = this.#context;
    const outcome: Outcome = { failures: [], warnings: [] };
    let hasAnswered = false;
    try {
      for await (const { failures = [], warnings = [], ...part } of this.source.list()) {
        outcome.failures.push(...failures);
        outcome.warnings.push(...warnings);
        hasAnswered ||= Object.values(part).some(Boolean);
        await this.#write((pace) => this.#save(part, pace));
      }
    } catch (error) {
      outcome.failures.push(report(error));
    }
    this.#catalog = outcome;
    if (outcome.failures.length === 0) storage.catalogWriter.markSynced(`${this.source.id} catalog`, clock());
    return hasAnswered || outcome.failures.length === 0;
  }

  /** A source can be removed while it waits for its turn or gives way, and must then write no more. */
  #write(save: (pace: Pace) => Promise<void>): Promise<void> {
    const { signal } = this.#stopping;
    return this.#context.storage.catalogReader.inTurn(() => {
      signal.throwIfAborted();
      return save(createPacer(signal));
    });
  }

  async #save(part: CatalogPart, pace: Pace): Promise<void> {
    const { platforms, summaries, configurations, series, creationTimes, organizations } = part;
    const { catalogWriter: writer, seriesRegister: register } = this.#context.storage;
    const { id } = this.source;
    if (platforms) writer.savePlatforms(id, platforms.records, platforms);
    await pace();
    if (summaries) writer.saveSummaries(summaries);
    if (configurations) register.saveConfigurations(configurations);
    if (series) await register.saveListing(id, series.records, series, pace);
    if (creationTimes) writer.saveCreationTimes(creationTimes);
    if (organizations) writer.saveOrganizations(organizations);
    await pace();
  }

  #syncedAt(subject: 'catalog' | 'latest'): number | null {
    return this.#context.storage.catalogReader.syncedAt(`${this.source.id} ${subject}`);
  }

  #untilStale(): number {
    const age = this.#context.clock() - (this.#syncedAt('latest') ?? 0);
    return clamp(SYNC_INTERVAL - age, 0, SYNC_INTERVAL) + TIMER_MARGIN;
  }
}
