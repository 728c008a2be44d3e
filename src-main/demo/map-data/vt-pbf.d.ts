// The package has no types of its own. This is the part that the demo uses.
declare module 'vt-pbf' {
  export interface TileFeature {
    /** A point, a line or a polygon. */
    type: 1 | 2 | 3;
    geometry: (readonly [x: number, y: number])[][];
    tags: Record<string, number | string | boolean>;
  }

  const vtPbf: {
    fromGeojsonVt: (
      layers: Record<string, { features: TileFeature[] }>,
      options: { version: number; extent: number },
    ) => Uint8Array;
  };
  export default vtPbf;
}
