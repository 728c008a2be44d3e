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

export interface Marker extends Appearance {
  datasetId: number;
  name: string;
}

export type ClusterIndex = Supercluster<Marker, Appearance>;

const RADIUS = 40;

export function toMarker(platform: Platform, isFavorite: boolean): Feature<Point, Marker> {
  const { datasetId, name, status, longitude, latitude } = platform;
  return {
    type: 'Feature',
    geometry: { type: 'Point', coordinates: [longitude, latitude] },
    properties: { datasetId, name, isFavorite, rank: STATUSES.indexOf(status) },
  };
}

/** At `maxZoom` every platform stands alone, since no further zoom could open a cluster. */
export function clusterPlatforms(
  platforms: readonly Platform[],
  favorites: readonly number[],
  maxZoom: number,
): ClusterIndex {
  return new Supercluster<Marker, Appearance>({
    radius: RADIUS,
    maxZoom: maxZoom - 1,
    map: ({ rank, isFavorite }) => ({ rank, isFavorite }),
    reduce: (cluster, { rank, isFavorite }) => {
      cluster.rank = Math.min(cluster.rank, rank);
      cluster.isFavorite ||= isFavorite;
    },
  }).load(platforms.map((platform) => toMarker(platform, favorites.includes(platform.datasetId))));
}

/** The whole world's, so that panning needs no work. */
export function markersAt(index: ClusterIndex, zoom: number): FeatureCollection {
  return { type: 'FeatureCollection', features: index.getClusters([-180, -90, 180, 90], zoom) };
}
