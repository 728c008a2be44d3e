// What the library keeps of the catalog, so that whatever was seen once opens offline.
import type { Dataset } from '#shared/contract/calls/datasets.ts';
import type { DatasetFile } from '#shared/domain/downloads.ts';
import { SeicheError } from '#shared/domain/errors.ts';
import { MINUTE, SECOND } from '#shared/time/time.ts';
import type { Cached } from '#core/library/reply-cache.ts';
import { fetchDataset, fetchFiles } from './catalog-client.ts';
import type { ServiceContext } from '#core/library/reply-cache.ts';
/** How many of each kind are kept. Those fetched longest ago go first. */
export const CACHE_SIZES = { page: 300, dataset: 2000, files: 300, counts: 1 } as const;
type Kind = keyof typeof CACHE_SIZES;

const LIFETIME = 10 * MINUTE;
/** How long a screen waits for the catalog when there is an older answer to show. */
const PATIENCE = 3 * SECOND;

interface Wanted<T> {
  kind: Kind;
  key: string;
  fetch: () => Promise<T>;
  /** An empty answer never replaces one that was not. */
  isEmpty?: (content: T) => boolean;
}

export type Answer<T> = Omit<Cached<T>, 'fetchedAt'>;

export function readThrough<T>(
  { replies, emit }: ServiceContext,
  { kind, key, fetch, isEmpty }: Wanted<T>,
): Promise<Answer<T>> {
  return replies.get<T>({
    kind: `catalog ${kind}`,
    key,
    lifetime: LIFETIME,
    most: CACHE_SIZES[kind],
    patience: { wait: PATIENCE, onLate: () => emit({ type: 'changed', what: 'datasets' }) },
    fetch: async (kept) => {
      const content = await fetch();
      if (kept !== null && isEmpty?.(content) && !isEmpty(kept))
        throw new SeicheError('bad-reply', 'The list came back empty.');
      return content;
    },
  });
}

/** Gives the content, or throws the failure, for a caller that cannot go on without an answer. */
export function requireAnswer<T>({ content, failure }: Answer<T>): T {
  if (failure && content === null) throw new SeicheError(failure.code, failure.message);
  return content as T;
}

export function problemOf({ content, failure }: Answer<unknown>): string | null {
  if (!failure) return null;
  return content === null ? failure.message : `${failure.message} This is what Seiche saw last.`;
}

/** The search index holds exactly the datasets that are kept. */
export function keepDatasets(context: ServiceContext, datasets: readonly Dataset[]): void {
  const dropped = context.replies.write(
    'catalog dataset',
    datasets.map((dataset) => [dataset.id, dataset]),
    CACHE_SIZES.dataset,
  );
  const entries = datasets.map(({ id, title, description, organization, keywords }) => ({
    id,
    title,
    text: [description, organization ?? '', ...keywords].join(' '),
  }));
  context.storage.search.put('dataset', entries);
  context.storage.search.remove('dataset', dropped);
}

/** The kept datasets that have all the words of any of these texts, best first. */
export function findKeptDatasets({ storage, replies }: ServiceContext, texts: readonly string[]): Dataset[] {
  const hits = texts.flatMap((text) => storage.search.find(['dataset'], text, CACHE_SIZES.dataset).hits);
  return [...new Set(hits.map(({ id }) => id))].flatMap(
    (key) => replies.read<Dataset>({ kind: 'catalog dataset', key }).content ?? [],
  );
}

export function readDataset(context: ServiceContext, id: string): Promise<Answer<Dataset>> {
  return readThrough(context, {
    kind: 'dataset',
    key: id,
    fetch: async () => {
      const dataset = await fetchDataset(context, id);
      keepDatasets(context, [dataset]);
      return dataset;
    },
  });
}

/** A record that the portal's API does not know by number has no files. */
export async function readFiles(
  context: ServiceContext,
  portalId: number | null,
): Promise<Answer<DatasetFile[]>> {
  if (portalId === null) return { content: [], failure: null };
  return readThrough(context, {
    kind: 'files',
    key: String(portalId),
    isEmpty: (files) => files.length === 0,
    fetch: () => fetchFiles(context, portalId),
  });
}
