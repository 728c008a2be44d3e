import type { Feature, FeatureCollection, Point } from 'geojson';
import Supercluster from 'supercluster';
import type { Platform } from '#shared/model.ts';
import { STATUSES } from '#shared/status.ts';

/** What a marker shows. A cluster has its members' foremost status, and is a favorite if any of them is. */
interface Appearance {
  /** An index into `STATUSES`, which is in order of precedence. */
  rank: number;
  isFavorite: boolean;
}

interface Marker extends Appearance {
  datasetId: number;
  name: string;
  isSelected?: true;
}

export interface MarkerChoice {
  platforms: readonly Platform[];
  favorites: readonly number[];
  /** Always drawn alone, even when it is not among `platforms`. */
  selected: Platform | undefined;
}

export interface Clusters {
  /** For the whole world, so that panning needs no work. */
  markersAt: (zoom: number) => FeatureCollection;
  zoomThatOpens: (clusterId: number) => number;
}

const RADIUS = 40;

/** At `maxZoom` every platform stands alone, since no further zoom could open a cluster. */
export function clusterPlatforms(
  { platforms, favorites, selected }: MarkerChoice,
  maxZoom: number,
): Clusters {
  const toMarker = (platform: Platform): Feature<Point, Marker> => ({
    type: 'Feature',
    geometry: { type: 'Point', coordinates: [platform.longitude, platform.latitude] },
    properties: {
      datasetId: platform.datasetId,
      name: platform.name,
      rank: STATUSES.indexOf(platform.status),
      isFavorite: favorites.includes(platform.datasetId),
      ...(platform === selected && { isSelected: true }),
    },
  });
  const index = new Supercluster<Marker, Appearance>({
    radius: RADIUS,
    maxZoom: maxZoom - 1,
    map: ({ rank, isFavorite }) => ({ rank, isFavorite }),
    reduce: (cluster, { rank, isFavorite }) => {
      cluster.rank = Math.min(cluster.rank, rank);
      cluster.isFavorite ||= isFavorite;
    },
  }).load(platforms.filter((platform) => platform !== selected).map(toMarker));

  return {
    markersAt: (zoom) => ({
      type: 'FeatureCollection',
      features: [...index.getClusters([-180, -90, 180, 90], zoom), ...(selected ? [toMarker(selected)] : [])],
    }),
    zoomThatOpens: (clusterId) => index.getClusterExpansionZoom(clusterId),
  };
}
