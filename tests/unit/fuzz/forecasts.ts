// The forecast formats, each through the source that asks for it.
import { deflateSync, gunzipSync, gzipSync } from 'node:zlib';
import { encode } from 'geobuf';
import { PbfWriter } from 'pbf';
import { cutOut } from '#core/features/forecast/cut-out.ts';
import { emptyLayer, LAKE_BOXES, latticeOver } from '#core/features/forecast/lattice.ts';
import { decodePatch, encodePatch } from '#core/features/forecast/patch.ts';
import { forecastFilesSource } from '#core/features/forecast/sources/forecast-files.ts';
import { geometSource } from '#core/features/forecast/sources/geomet.ts';
import { ofsSource } from '#core/features/forecast/sources/ofs.ts';
import { NOON } from '../../support/core.ts';
import { LZW_BLOCK, pngOf, tiffOf, withChecksums } from '../../support/excess.ts';
import { bytesOf } from './mutate.ts';
import { replyWith, type Target } from './target.ts';

function isGrid({ west, south, east, north, width, height, values, flow }) {
  const isLayer = (layer) =>
    layer.length === width * height && !layer.includes(Infinity) && !layer.includes(-Infinity);
  return (
    west < east &&
    south < north &&
    width > 1 &&
    height > 1 &&
    [values, ...Object.values(flow ?? {})].every(isLayer)
  );
}

function dodsOf(arrays, dimensions = '[ny = 2][nx = 2]') {
  const lines = Object.keys(arrays).map((name) => `    Float32 ${name}${dimensions};\n`);
  const data = Object.values(arrays).flatMap((values) => [Uint32Array.of(4, 4), Float32Array.from(values)]);
  const header = `Dataset {\n${lines.join('')}} a.nc;\nData:\n`;
  return Buffer.concat([Buffer.from(header), ...data.map(({ buffer }) => Buffer.from(buffer).swap32())]);
}

const OFS = {
  '.dds': 'Dataset {\n    Float64 Latitude[ny = 351][nx = 971];\n} a.nc;\n',
  '?Latitude': dodsOf({ Latitude: [41, 41, 43, 43], Longitude: [-84, -78, -84, -78], mask: [1, 1, 1, 0] }),
  '?temp': dodsOf({ temp: [20, 21, 22, -99999] }, '[time = 1][z = 1][ny = 2][nx = 2]'),
};

const ring = [
  [-83, 41.5],
  [-82.8, 41.5],
  [-82.8, 41.7],
  [-83, 41.5],
];
const features = [
  { type: 'Polygon', coordinates: [ring, ring.toReversed()] },
  { type: 'MultiPolygon', coordinates: [[ring], [ring]] },
].map((geometry) => ({ type: 'Feature', id: 'a', properties: { level: 1.5 }, geometry }));
const FILES = {
  '.pbf': Buffer.from(encode({ type: 'FeatureCollection', features }, new PbfWriter())),
  '.json': { uMin: -1, uMax: 1, vMin: -1, vMax: 1 },
  '.png': pngOf(2, 2),
};

const PIXELS = Buffer.from(Float32Array.of(1, 2, 3, 4).buffer);
const TIFFS = [
  tiffOf(PIXELS),
  tiffOf(deflateSync(PIXELS), { compression: 8 }),
  tiffOf(LZW_BLOCK, { compression: 5 }),
];

/** `replies` are by a part of their address. The one for `part` is the input. */
function networkOf(replies, part, bytes) {
  const all = Object.entries({ ...replies, [part]: bytes });
  const fetch = async (url) => replyWith(bytesOf(all.find(([key]) => url.includes(key))[1]));
  return { fetch, signal: new AbortController().signal };
}

async function gridFrom(source, area, field) {
  const found = await source.read(area, { field, time: NOON, run: NOON });
  return found && [found.grid, cutOut(found.grid, 'st-clair', field)];
}

const holds = (grids) => grids.every(isGrid);
const ofs = (name, part): Target => ({
  name,
  seeds: [OFS[part]],
  read: (bytes) =>
    gridFrom(ofsSource('http://a.invalid', networkOf(OFS, part, bytes)), 'leofs', 'temperature'),
  holds,
});
const LABEL = { forecast: { imageBounds: { leofs: LAKE_BOXES.erie } } };
const file = (name, part, field, mend = (bytes) => bytes): Target => ({
  name,
  seeds: [FILES[part]],
  runs: field === 'wind' ? 30 : 100,
  read: (bytes) =>
    gridFrom(
      forecastFilesSource('http://a.invalid', networkOf(FILES, part, mend(bytes)), LABEL),
      'leofs',
      field,
    ),
  holds,
});

const lattice = latticeOver(LAKE_BOXES['st-clair'], 'wind');
const KEY = { field: 'wind', lake: 'st-clair', time: NOON };
const PATCH = await encodePatch({
  ...KEY,
  source: 'geomet',
  run: NOON,
  savedAt: NOON,
  grid: { ...lattice, values: emptyLayer(lattice), flow: null },
});

export const FORECAST_TARGETS: Target[] = [
  ofs("OPeNDAP's descriptions", '.dds'),
  ofs("OPeNDAP's positions", '?Latitude'),
  ofs("OPeNDAP's values", '?temp'),
  file('Geobuf contours', '.pbf', 'temperature'),
  file("flow images' ranges", '.json', 'wind'),
  file('flow images', '.png', 'wind', withChecksums),
  {
    name: 'GeoTIFF',
    seeds: TIFFS,
    read: (bytes) => gridFrom(geometSource('http://a.invalid', networkOf({}, '?', bytes)), 'all', 'wind'),
    holds,
  },
  {
    name: 'cached forecast patches',
    seeds: [gunzipSync(PATCH)],
    runs: 50,
    // Packed after the edit, or the checksum would refuse them all.
    read: (bytes) => decodePatch(gzipSync(bytes), KEY),
    holds: ({ grid }) => grid.values.length === lattice.width * lattice.height,
    // The cache drops a patch for any error, and fetches it again.
    isRefusal: () => true,
  },
];
