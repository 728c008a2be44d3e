// Small replies that are no series, kept in the library so that whatever was seen once opens offline.
import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { type Failure, isOutage } from '#shared/domain/errors.ts';
import { isFresh } from '#shared/time/time.ts';
import type { Environment } from '#core/base/environment.ts';
import type { HttpClient } from '#core/base/http/http-client.ts';
import type { Storage } from '#core/store/storage.ts';

/** What a feature needs to ask one of the label's services and keep the reply. */
export interface ServiceContext extends Pick<
  Environment,
  'label' | 'fetch' | 'clock' | 'log' | 'signal' | 'emit' | 'report'
> {
  http: HttpClient;
  replies: ReplyCache;
  storage: Storage;
}

export interface Cacheable<T> {
  kind: string;
  key: string;
  lifetime: number;
  /** Gives something that JSON can hold, or undefined if there was nothing to ask for yet. */
  fetch: (kept: T | null) => Promise<T | undefined>;
  /** How many of its kind are kept. Those fetched longest ago go first. */
  most?: number;
  /** How long a failure stands before the service is asked again. */
  pauseAfterFailure?: number;
  /** With an older answer to give: how long to wait for the new one, and what to call if it is late. */
  patience?: { wait: number; onLate: () => void };
}

export interface Cached<T> {
  content: T | null;
  fetchedAt: number | null;
  failure: Failure | null;
}

export class ReplyCache {
  readonly #storage: Pick<Storage, 'catalogReader' | 'catalogWriter'>;
  readonly #environment: Pick<Environment, 'clock' | 'report'>;
  readonly #running = new Map<string, Promise<Cached<unknown>>>();
  readonly #failures = new LRUCache<string, { at: number; failure: Failure }>({ max: 1000 });

  constructor(
    storage: Pick<Storage, 'catalogReader' | 'catalogWriter'>,
    environment: Pick<Environment, 'clock' | 'report'>,
  ) {
    this.#storage = storage;
    this.#environment = environment;
  }

  /** What is kept, however old. */
  read<T>({ kind, key }: Pick<Cacheable<T>, 'kind' | 'key'> & Partial<Cacheable<T>>): Cached<T> {
    const row = this.#storage.catalogReader.keptReply(`${kind} ${key}`);
    return { content: (row?.content ?? null) as T | null, fetchedAt: row?.fetchedAt ?? null, failure: null };
  }

  /** Gives the keys of what had to go to make room. */
  write(
    kind: string,
    entries: readonly (readonly [key: string, content: unknown])[],
    most?: number,
  ): string[] {
    const { catalogWriter } = this.#storage;
    for (const [key, content] of entries)
      catalogWriter.keepReply(`${kind} ${key}`, content, this.#environment.clock());
    return most
      ? catalogWriter.trimReplies(`${kind} `, most).map((subject) => subject.slice(kind.length + 1))
      : [];
  }

  /** The kept answer while it is fresh, then a new one, and the kept one again if that fails. */
  async get<T>(wanted: Cacheable<T>): Promise<Cached<T>> {
    const { kind, key, lifetime, pauseAfterFailure = 0, patience } = wanted;
    const [subject, kept, now] = [`${kind} ${key}`, this.read(wanted), this.#environment.clock()];
    if (isFresh(kept.fetchedAt, lifetime, now)) return kept;
    const last = this.#failures.get(subject);
    if (last && isFresh(last.at, pauseAfterFailure, now)) return { ...kept, failure: last.failure };

    const refreshing = (this.#running.get(subject) ??
      this.#refresh(wanted, kept).finally(() => this.#running.delete(subject))) as Promise<Cached<T>>;
    this.#running.set(subject, refreshing);
    if (!patience || kept.content === null) return refreshing;
    const prompt = await Promise.race([refreshing, sleep(patience.wait, null, { ref: false })]);
    if (prompt) return prompt;
    void refreshing.then(({ failure }) => failure ?? patience.onLate());
    return { ...kept, failure: { code: 'timeout', message: 'The answer is slow to come.' } };
  }

  async #refresh<T>({ kind, key, fetch, most }: Cacheable<T>, kept: Cached<T>): Promise<Cached<T>> {
    const { clock, report } = this.#environment;
    try {
      const content = await fetch(kept.content);
      if (content === undefined) return kept;
      this.write(kind, [[key, content]], most);
      return { content, fetchedAt: clock(), failure: null };
    } catch (error) {
      const failure = report(error);
      this.#failures.set(`${kind} ${key}`, { at: clock(), failure });
      return { ...kept, failure };
    }
  }
}

/** Says why a screen has nothing new. `title` begins the sentence, and `refusal` ends it on a refusal. */
export function describeStale(
  { fetchedAt, failure }: Cached<unknown>,
  title: string,
  { isHeld = fetchedAt !== null, verb = 'is', refusal = 'for this platform' } = {},
): string | null {
  if (!failure) return null;
  if (isHeld) return `${title} may be out of date.`;
  const reason = isOutage(failure.code)
    ? 'without a connection'
    : failure.code === 'refused'
      ? refusal
      : 'right now';
  return `${title} ${verb} not available ${reason}.`;
}
