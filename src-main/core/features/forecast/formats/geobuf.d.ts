declare module 'geobuf' {
  import type { GeoJSON } from 'geojson';
  import type { PbfReader, PbfWriter } from 'pbf';

  export function decode(reader: PbfReader): unknown;
  export function encode(geojson: GeoJSON, writer: PbfWriter): Uint8Array;
}
