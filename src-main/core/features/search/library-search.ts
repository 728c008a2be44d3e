import {
  RESULT_KINDS,
  type Place,
  type SearchResult,
  type SearchSection,
} from '#shared/contract/calls/search.ts';
import { lakeTitle } from '#shared/domain/lakes.ts';
import type { Platform } from '#shared/domain/model.ts';
import { typeTitle } from '#shared/domain/platforms.ts';
import { applyLabel } from '#core/model/apply-label.ts';
import { FIT, type Hit, type Searchable, type SearchKind } from '#core/store/search-index.ts';
import type { SearchContext } from './context.ts';
import { findPlatforms, type Found } from './find-platforms.ts';

/** More than any town's population, so that the bay comes before the town named for it. */
const WATER_PROMINENCE = 100_000_000;

type IndexedPlace = Searchable & { place: Place };

/** The basemap's names, as the index takes them. They are read only when first needed. */
async function loadPlaces(): Promise<IndexedPlace[]> {
  const { default: labels } = await import('#resources/basemap/labels.json', { with: { type: 'json' } });
  const regions = new Map(
    labels.features.flatMap(({ properties: { kind, postal, name } }) =>
      kind === 'region' ? [[postal, name]] : [],
    ),
  );
  return labels.features.map(({ properties, geometry: { coordinates } }) => {
    const { name, kind, postal = '', population = null } = properties;
    const [longitude = 0, latitude = 0] = coordinates;
    const region = kind === 'town' ? (regions.get(postal) ?? null) : null;
    return {
      id: `${name} ${coordinates.join()}`,
      title: name,
      text: `${region ?? ''} ${postal}`,
      prominence: kind === 'water' ? WATER_PROMINENCE : (population ?? 0),
      place: { name, type: kind, region, population, longitude, latitude },
    };
  });
}

/** Brings the index's platforms and organizations in line with the library's. */
function indexCatalog(context: SearchContext): void {
  const { search } = context.storage;
  search.replace(
    'platform',
    context.catalog.platforms().map((platform) => platformEntry(applyLabel(platform, context))),
  );
  search.replace(
    'organization',
    search
      .organizations()
      .map(({ organizationId, name }) => ({ id: String(organizationId), title: name, text: '' })),
  );
}

function platformEntry(platform: Platform): Searchable {
  const { platformKey, id, name, type, lake, organization } = platform;
  return {
    id: platformKey,
    code: id,
    title: name,
    text: [typeTitle(type), lake && lakeTitle(lake), organization?.name].filter(Boolean).join(' '),
    prominence: prominenceOf(platform),
  };
}

/** Each omics sample is a platform of its own, and there are hundreds of them. */
function prominenceOf({ isOmicsSample, status }: Platform): number {
  if (isOmicsSample) return -1;
  if (status === 'activated') return 2;
  return status === 'decommissioned' || status === 'deactivated' ? 0 : 1;
}

const LONGEST_SUMMARY = 300;

/** Updates the index only when it is searched, so that a start or a sync with no search costs nothing. */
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

/** Sections keep their usual order, unless their best match is very good or minor. Empty ones go last. */
function standingOf({ fit }: Found): number {
  return fit === FIT.text ? FIT.name : (fit ?? FIT.minor + 1);
}
