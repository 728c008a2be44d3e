import {
  RESULT_KINDS,
  type Place,
  type SearchResult,
  type SearchSection,
} from '#shared/contract/calls/search.ts';
import { FIT, type Hit, type SearchKind } from '#core/store/search-index.ts';
import { indexCatalog } from './catalog-entries.ts';
import type { SearchContext } from './context.ts';
import { findPlatforms, type Found } from './find-platforms.ts';
import { loadPlaces } from './places.ts';

const LONGEST_SUMMARY = 300;

/** Answers from the index, which it first brings up to date. A start or a sync that nobody searches costs nothing. */
export class LibrarySearch {
  readonly #context: SearchContext;
  #places: Map<string, Place> | null = null;
  #indexedRevision: number | null = null;

  constructor(context: SearchContext) {
    this.#context = context;
  }

  async search(query: string, limit: number): Promise<SearchSection[]> {
    const places = await this.#indexPlaces();
    this.#indexCatalog();

    const find = (
      kinds: SearchKind[],
      text: string,
      toResult: (hit: Hit) => SearchResult | undefined,
    ): Found => {
      const { hits, total } = this.#context.storage.search.find(kinds, text, limit);
      return { results: hits.flatMap((hit) => toResult(hit) ?? []), total, fit: hits[0]?.fit };
    };
    const findPlaces = (text: string): Found =>
      find(['place'], text, ({ id }) => {
        const place = places.get(id);
        return place && { kind: 'place', ...place };
      });

    const wholeName = findPlaces(query);
    const found = {
      platform: await findPlatforms(this.#context, query, limit),
      // What follows a comma may be more than the basemap knows, as in "Toledo, USA".
      place: wholeName.total > 0 ? wholeName : findPlaces(query.replace(/,.*/s, '')),
      group: find(['group', 'organization'], query, ({ id, title }) => ({
        kind: 'group',
        id: Number(id),
        name: title,
      })),
      dataset: find(['dataset'], query, ({ id, title, text }) => ({
        kind: 'dataset',
        id,
        name: title,
        summary: text.slice(0, LONGEST_SUMMARY),
      })),
    };
    return RESULT_KINDS.map((kind) => ({ kind, ...found[kind] })).sort(
      (a, b) => standingOf(a) - standingOf(b),
    );
  }

  async #indexPlaces(): Promise<Map<string, Place>> {
    if (this.#places) return this.#places;
    const places = await loadPlaces();
    this.#context.storage.search.replace('place', places);
    return (this.#places = new Map(places.map(({ id, place }) => [id, place])));
  }

  #indexCatalog(): void {
    const revision = this.#context.storage.search.catalogRevision();
    if (revision === this.#indexedRevision) return;
    indexCatalog(this.#context);
    this.#indexedRevision = revision;
  }
}

/** Sections keep their usual order, unless one's best match is especially good or only minor. Empty ones go last. */
function standingOf({ fit }: Found): number {
  return fit === FIT.text ? FIT.name : (fit ?? FIT.minor + 1);
}
