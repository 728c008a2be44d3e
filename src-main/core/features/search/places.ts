import type { Place } from '#shared/contract/calls/search.ts';
import type { Searchable } from '#core/store/search-index.ts';

/** More than any town's population, so that the bay comes before the town named for it. */
const WATER_PROMINENCE = 100_000_000;

export type IndexedPlace = Searchable & { place: Place };

/** The basemap's names, as the index takes them. They are read only when first needed. */
export async function loadPlaces(): Promise<IndexedPlace[]> {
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
