import { random } from '../noise.ts';

const SIZE = 32;
const LATTICE = Float32Array.from({ length: SIZE ** 3 }, (_, index) => 2 * random(11, index) - 1);

function ease(along: number): number {
  return along * along * along * (along * (6 * along - 15) + 10);
}

function alongX(x: number, y: number, z: number, share: number): number {
  const start = ((z & (SIZE - 1)) * SIZE + (y & (SIZE - 1))) * SIZE;
  const from = LATTICE[start + (x & (SIZE - 1))] ?? 0;
  return from + ((LATTICE[start + ((x + 1) & (SIZE - 1))] ?? 0) - from) * share;
}

/** Between -1 and 1, with hills about one unit apart. It changes smoothly with `phase`. */
export function smoothNoise(east: number, north: number, phase: number): number {
  // Turned, so that the lattice does not line up with the map.
  const x = 0.8 * east + 0.6 * north;
  const y = 0.8 * north - 0.6 * east;
  // Tilted, so that the whole map never comes to rest at one moment.
  const z = phase + 0.31 * x + 0.23 * y;
  const column = Math.floor(x);
  const row = Math.floor(y);
  const level = Math.floor(z);
  const across = ease(x - column);
  const up = ease(y - row);
  const later = ease(z - level);
  const before = alongX(column, row, level, across) * (1 - up) + alongX(column, row + 1, level, across) * up;
  const after =
    alongX(column, row, level + 1, across) * (1 - up) + alongX(column, row + 1, level + 1, across) * up;
  return before + (after - before) * later;
}
