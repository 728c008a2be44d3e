import type { Status } from '#shared/domain/status.ts';

export const SHAPE_SIZE = 24;
export const FAVORITE_COLOR = '#e59a00';

/** Each status has a shape as well as a color. Paths are SVG, in a square of `SHAPE_SIZE`. */
export const STATUS_SHAPES: Record<Status, { color: string; path: string }> = {
  activated: { color: '#16a06a', path: 'M12 4a8 8 0 1 0 0 16a8 8 0 1 0 0-16Z' },
  unavailable: { color: '#e8b412', path: 'M12 3.5 21 19.5H3Z' },
  recovered: { color: '#ec7a2a', path: 'M12 3l9 9-9 9-9-9Z' },
  deactivated: { color: '#d6484b', path: 'M5 5h14v14H5Z' },
  imported: { color: '#3f7fd0', path: 'M7.5 4.2h9L21 12l-4.5 7.8h-9L3 12Z' },
  decommissioned: { color: '#8593a0', path: 'M5 4.5h14v9L12 21l-7-7.5Z' },
};

export const STATUSES_BY_LIVELINESS: readonly Status[] = [
  'activated',
  'unavailable',
  'imported',
  'recovered',
  'deactivated',
  'decommissioned',
];
