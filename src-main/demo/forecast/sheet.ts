/** Degrees between the cells of every sheet. */
export const CELL = 0.025;
export const KM_PER_DEGREE = { east: 78, north: 111 } as const;

/** Cells in rows from south to north. `west` and `south` are the center of the first. */
export interface Sheet {
  west: number;
  south: number;
  width: number;
  height: number;
}

/** Toward the east and the north, in m/s. */
export interface Flow {
  u: Float32Array;
  v: Float32Array;
}

export function paint(
  { west, south, width, height }: Sheet,
  valueAt: (index: number, longitude: number, latitude: number) => number,
): Float32Array {
  const layer = new Float32Array(width * height);
  for (let row = 0, index = 0; row < height; row++)
    for (let column = 0; column < width; column++, index++)
      layer[index] = valueAt(index, west + column * CELL, south + row * CELL);
  return layer;
}

/** Reads between cells, and takes the edge for anywhere beyond it. */
export function readBetween(
  { width, height }: Sheet,
  layer: Float32Array,
  column: number,
  row: number,
): number {
  const x = Math.min(Math.max(column, 0), width - 1.001);
  const y = Math.min(Math.max(row, 0), height - 1.001);
  const across = x - Math.floor(x);
  const up = y - Math.floor(y);
  const index = Math.floor(y) * width + Math.floor(x);
  const below = (layer[index] ?? 0) * (1 - across) + (layer[index + 1] ?? 0) * across;
  const above = (layer[index + width] ?? 0) * (1 - across) + (layer[index + width + 1] ?? 0) * across;
  return below + (above - below) * up;
}

/** Close to a Gaussian blur. All beyond the sheet counts as zero. */
export function blur({ width, height }: Sheet, layer: Float32Array, kilometers: number): Float32Array {
  const reachEast = Math.round(kilometers / (CELL * KM_PER_DEGREE.east));
  const reachNorth = Math.round(kilometers / (CELL * KM_PER_DEGREE.north));
  let blurred = layer;
  for (let pass = 0; pass < 3; pass++)
    blurred = averageAndTurn(averageAndTurn(blurred, width, reachEast), height, reachNorth);
  return blurred;
}

/** A running mean along each row, written out as columns, so that two calls cover both directions. */
function averageAndTurn(layer: Float32Array, length: number, reach: number): Float32Array {
  const turned = new Float32Array(layer.length);
  const lines = layer.length / length;
  for (let line = 0; line < lines; line++) {
    let sum = 0;
    for (let at = -reach; at < length; at++) {
      if (at + reach < length) sum += layer[line * length + at + reach] ?? 0;
      if (at > reach) sum -= layer[line * length + at - reach - 1] ?? 0;
      if (at >= 0) turned[at * lines + line] = sum / (2 * reach + 1);
    }
  }
  return turned;
}
