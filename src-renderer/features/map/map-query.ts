// The map's query parameters: `coords` and `status`.
import { STATUSES, type Status } from '#shared/status.ts';

export interface View {
  longitude: number;
  latitude: number;
  zoom: number;
}

const DEFAULT_VIEW: View = { longitude: -84.131259, latitude: 44.149, zoom: 5 };
const DEFAULT_STATUSES: readonly Status[] = ['activated', 'unavailable'];

/** `longitude,latitude,zoom`. A part that is missing or malformed takes its default. */
export function parseCoords(text: string): View {
  const parts = text.split(',').map((part) => (part.trim() ? Number(part) : NaN));
  const within = (value: number | undefined, low: number, high: number, fallback: number): number =>
    value !== undefined && value >= low && value <= high ? value : fallback;
  return {
    longitude: within(parts[0], -180, 180, DEFAULT_VIEW.longitude),
    latitude: within(parts[1], -85, 85, DEFAULT_VIEW.latitude),
    zoom: within(parts[2], 0, 24, DEFAULT_VIEW.zoom),
  };
}

export function formatCoords({ longitude, latitude, zoom }: View): string {
  return [longitude.toFixed(5), latitude.toFixed(5), zoom.toFixed(2)].map(Number).join(',');
}

/** An empty list is a choice to show none; a list with no known status is not. */
export function parseStatuses(text: string | null): readonly Status[] {
  if (text === '') return [];
  const words = text?.split(',').map((word) => word.trim().toLowerCase()) ?? [];
  const named = STATUSES.filter((status) => words.includes(status));
  return named.length > 0 ? named : DEFAULT_STATUSES;
}
