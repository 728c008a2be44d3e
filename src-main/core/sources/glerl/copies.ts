// One file serves several lakes, charts and syncs, so the library keeps a copy of each and it is fetched once.
import { SeicheError } from '#shared/domain/errors.ts';
import { isFresh } from '#shared/time/time.ts';
import { abortable } from '#core/base/abortable.ts';
import type { Access } from '#core/base/http/retry.ts';
import type { SourceClient } from '#core/clients/source-client.ts';
import type { SourceContext } from '#core/sources/source.ts';
import { SHORT_LIFETIME, type GlerlFile } from './files.ts';

export interface Copy {
  /** Null for a file that the server does not have. */
  text: string | null;
  fetchedAt: number;
}

/** After a failure, `copy` is the older one if there is any. */
export type Outcome = { copy: Copy; error: null } | { copy: Copy | null; error: Error };

export type Clients = Record<GlerlFile['service'], SourceClient | null>;

interface Asking {
  access?: Access;
  /** Whether to ask again however new the copy is. Asks with the same `access` do that once for each file. */
  refresh?: boolean | undefined;
}

export class Copies {
  readonly #context: Pick<SourceContext, 'storage' | 'clock'>;
  readonly #clients: Clients;
  readonly #running = new Map<string, Promise<unknown>>();
  readonly #refreshed = new WeakMap<AbortSignal, Set<string>>();

  constructor(context: Pick<SourceContext, 'storage' | 'clock'>, clients: Clients) {
    this.#context = context;
    this.#clients = clients;
  }

  kept({ path }: GlerlFile): Copy | null {
    const row = this.#context.storage.catalogReader.keptReply(`glerl ${path}`);
    return row && { text: row.content as string | null, fetchedAt: row.fetchedAt };
  }

  /** The kept copy while it is good, and otherwise a new one. */
  async get(file: GlerlFile, { access, refresh = false }: Asking = {}): Promise<Outcome> {
    for (let other; (other = this.#running.get(file.path));)
      await (access ? abortable(other, access.signal) : other);

    const kept = this.kept(file);
    const refreshed = (access && this.#refreshed.get(access.signal)) ?? new Set<string>();
    if (kept && this.#isGood(file, kept) && (!refresh || refreshed.has(file.path)))
      return { copy: kept, error: null };

    const fetching = this.#fetch(file, kept, access)
      .then(
        (copy): Outcome => ({ copy, error: null }),
        (error: unknown): Outcome => ({ copy: kept, error: error as Error }),
      )
      .finally(() => this.#running.delete(file.path));
    this.#running.set(file.path, fetching);
    const outcome = await fetching;
    access?.signal.throwIfAborted();
    if (access && refresh && !outcome.error) this.#refreshed.set(access.signal, refreshed.add(file.path));
    return outcome;
  }

  #isGood({ lifetime }: GlerlFile, { text, fetchedAt }: Copy): boolean {
    return isFresh(fetchedAt, text === null ? SHORT_LIFETIME : lifetime(fetchedAt), this.#context.clock());
  }

  async #fetch(file: GlerlFile, kept: Copy | null, access: Access | undefined): Promise<Copy> {
    const { storage, clock } = this.#context;
    const client = this.#clients[file.service];
    if (!client) return kept ?? { text: null, fetchedAt: clock() };
    const text = await client.text(file.path, { ...(access && { access }) });
    if (text === null && kept?.text)
      throw new SeicheError('not-found', `The ${client.name} no longer has the ${file.title}.`);
    if (text !== null && !file.read(text, 'erie'))
      throw new SeicheError(
        'bad-reply',
        `The ${client.name} sent the ${file.title} in a form that Seiche cannot read.`,
      );
    const copy = { text, fetchedAt: clock() };
    storage.catalogWriter.keepReply(`glerl ${file.path}`, text, copy.fetchedAt);
    return copy;
  }
}
