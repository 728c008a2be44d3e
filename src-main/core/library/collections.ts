// Data collected under another status, such as a test, is kept in memory, apart from the library's series.
import { LRUCache } from 'lru-cache';
import type { CallInput, CallOutput } from '#shared/contract/contract.ts';
import type { CollectionScope } from '#shared/domain/plot/plot.ts';
import { withDerivedCurrents } from '#core/model/derived-currents.ts';
import type { SensorReading } from '#core/model/records.ts';
import { SYNC_INTERVAL } from '#core/sources/freshness.ts';
import { openScratchDatabase } from '#core/store/open-database.ts';
import { LIBRARY_MIGRATIONS } from '#core/store/migrations/library-migrations.ts';
import { ObservationStore } from '#core/store/observations/observation-store.ts';
import type { Library } from './library.ts';
import { type ReplyCache, describeStale, type Cacheable } from './reply-cache.ts';

/** Several are kept, since each browser tab can show a different status. */
const MOST_STATUSES = 4;

type Collection = Pick<Library, 'observations' | 'sources'>;

export class Collections {
  readonly #library: Library;
  readonly #replies: ReplyCache;
  readonly #recent: LRUCache<string, Collection>;

  constructor(library: Library, replies: ReplyCache) {
    this.#library = library;
    this.#replies = replies;
    this.#recent = new LRUCache<string, Collection>({
      max: MOST_STATUSES,
      memoMethod: (status) => ({
        observations: new ObservationStore(openScratchDatabase(LIBRARY_MIGRATIONS)),
        sources: library.sources.flatMap((source) => source.inCollection?.(status) ?? []),
      }),
    });
  }

  /** A library of that status's observations alone. With no status, the ordinary one. */
  libraryOf({ collectionStatus }: CollectionScope): Library {
    if (collectionStatus === undefined) return this.#library;
    const { dismissals, replies } = this.#library;
    const { catalog, lockFolder, isSimulated, isOffline, clock, trueClock, waits, signal, emit, report } =
      this.#library;
    const { observations, sources } = this.#recent.memo(collectionStatus);
    const latest = this.#replies.read(this.#latestOf(collectionStatus)).content ?? [];
    return {
      catalog: catalog.withLatest(latest),
      dismissals,
      replies,
      observations,
      sources,
      lockFolder,
      isSimulated,
      isOffline,
      clock,
      trueClock,
      waits,
      signal,
      emit,
      report,
    };
  }

  async readings(request: CallInput<'platforms.collection'>): Promise<CallOutput<'platforms.collection'>> {
    const latest = await this.#replies.get(this.#latestOf(request.collectionStatus));
    const series = withDerivedCurrents(this.libraryOf(request).catalog.series(request.platformKey));
    const readings = series.flatMap(({ name, latest }) => (latest ? [[name, latest] as const] : []));
    return {
      readings: Object.fromEntries(readings),
      problem: describeStale(latest, 'Data with this status'),
    };
  }

  #latestOf(status: string): Cacheable<SensorReading[]> {
    return {
      kind: 'collection',
      key: status,
      lifetime: SYNC_INTERVAL,
      fetch: async () => {
        const answers = await Promise.all(
          this.#recent.memo(status).sources.flatMap((source) => source.latest?.() ?? []),
        );
        return answers.flatMap(({ readings }) => readings);
      },
    };
  }
}
