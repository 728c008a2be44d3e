// What the library keeps of the catalog, so that whatever was seen once opens offline.
import type { Dataset } from '#shared/contract/calls/datasets.ts';
import { SeicheError, type Failure } from '#shared/domain/errors.ts';
import { isFresh, MINUTE, SECOND } from '#shared/time/time.ts';
import type { Core } from '#core/app/core.ts';

/** How many of each kind are kept. Those fetched longest ago go first. */
export const SHELF_SIZES = { page: 300, dataset: 2000, files: 300, counts: 1 } as const;
type Shelf = keyof typeof SHELF_SIZES;

const LIFETIME = 10 * MINUTE;
/** How long a screen waits for the catalog when there is an older answer to show. */
const PATIENCE = 3 * SECOND;

interface Wanted<T> {
  shelf: Shelf;
  key: string;
  fetch: () => Promise<T>;
  /** An empty answer never replaces one that was not. */
  isEmpty?: (content: T) => boolean;
}

export interface Recalled<T> {
  content: T | null;
  failure: Failure | null;
}

/** The kept answer while it is fresh, then a new one, and the kept one again if that fails or is slow. */
export async function recall<T>(core: Core, { shelf, key, fetch, isEmpty }: Wanted<T>): Promise<Recalled<T>> {
  const row = core.storage.catalogReader.keptReply(prefixOf(shelf) + key);
  const kept = (row?.content ?? null) as T | null;
  if (row && isFresh(row.fetchedAt, LIFETIME, core.clock())) return { content: kept, failure: null };

  async function refresh(): Promise<Recalled<T>> {
    try {
      const content = await fetch();
      if (kept !== null && isEmpty?.(content) && !isEmpty(kept))
        throw new SeicheError('portal-bad-reply', 'The list came back empty.');
      keep(core, shelf, [[key, content]]);
      return { content, failure: null };
    } catch (error) {
      return { content: kept, failure: core.report(error) };
    }
  }

  const refreshing = refresh();
  if (kept === null) return refreshing;
  const waiting = new Promise<void>((resolve) => setTimeout(resolve, PATIENCE).unref());
  const prompt = await Promise.race([refreshing, waiting]);
  if (prompt) return prompt;
  void refreshing.then(({ failure }) => failure ?? core.emit({ type: 'changed', what: 'datasets' }));
  return { content: kept, failure: { code: 'portal-timeout', message: 'The answer is slow to come.' } };
}

/** For what cannot go on without an answer. */
export function required<T>({ content, failure }: Recalled<T>): T {
  if (failure && content === null) throw new SeicheError(failure.code, failure.message);
  return content as T;
}

export function problemOf({ content, failure }: Recalled<unknown>): string | null {
  if (!failure) return null;
  return content === null ? failure.message : `${failure.message} This is what Seiche saw last.`;
}

/** The search index holds exactly the datasets that are kept. */
export function keepDatasets(core: Core, datasets: readonly Dataset[]): void {
  const dropped = keep(
    core,
    'dataset',
    datasets.map((dataset) => [dataset.id, dataset]),
  );
  const entries = datasets.map(({ id, title, description, organization, keywords }) => ({
    id,
    title,
    text: [description, organization ?? '', ...keywords].join(' '),
  }));
  core.storage.search.put('dataset', entries);
  core.storage.search.remove('dataset', dropped);
}

/** The kept datasets that have all the words of any of these texts, best first. */
export function findKeptDatasets({ storage }: Core, texts: readonly string[]): Dataset[] {
  const hits = texts.flatMap((text) => storage.search.find(['dataset'], text, SHELF_SIZES.dataset).hits);
  return [...new Set(hits.map(({ id }) => id))].flatMap((id) => {
    const row = storage.catalogReader.keptReply(prefixOf('dataset') + id);
    return row ? [row.content as Dataset] : [];
  });
}

/** Gives the keys of what had to go. */
function keep({ storage, clock }: Core, shelf: Shelf, entries: [key: string, content: unknown][]): string[] {
  const prefix = prefixOf(shelf);
  for (const [key, content] of entries) storage.catalogWriter.keepReply(prefix + key, content, clock());
  return storage.catalogWriter
    .trimReplies(prefix, SHELF_SIZES[shelf])
    .map((subject) => subject.slice(prefix.length));
}

function prefixOf(shelf: Shelf): string {
  return `catalog ${shelf} `;
}
