import { contours } from 'd3-contour';
import { encode } from 'geobuf';
import type { Feature, FeatureCollection, MultiPolygon } from 'geojson';
import { PbfWriter } from 'pbf';
import { PNG } from 'pngjs';
import { DAY, HOUR, parseUtcDay } from '#shared/time/time.ts';
import { json, type DemoRequest, type Reply } from '../reply.ts';
import { currentsOf } from './currents.ts';
import { CELL, paint, readBetween, type Flow, type Sheet } from './sheet.ts';
import { temperatureOf } from './temperature.ts';
import { MACKINAC_LONGITUDE, terrainOf, type Model, type Terrain } from './terrain.ts';
import { windAt } from './wind.ts';

/** One feature for each band of values, with its middle as `level`. Land is NaN. */
function contourBands(sheet: Sheet, values: Float32Array, bandWidth: number): FeatureCollection {
  const water = values.filter((value) => !Number.isNaN(value));
  const lowest = Math.floor(water.reduce((a, b) => Math.min(a, b)) / bandWidth);
  const highest = Math.floor(water.reduce((a, b) => Math.max(a, b)) / bandWidth);
  const tracer = contours().size([sheet.width, sheet.height]);
  const round = (degrees: number): number => Math.round(degrees * 1e4) / 1e4;
  // The tracer puts a cell's center at half a unit.
  const toDegrees = ([x = 0, y = 0]: number[]): number[] => [
    round(sheet.west + (x - 0.5) * CELL),
    round(sheet.south + (y - 0.5) * CELL),
  ];

  const features = Array.from({ length: highest - lowest + 1 }, (_, step): Feature<MultiPolygon> => {
    const level = round((lowest + step + 0.5) * bandWidth);
    // A band is where the value lies within half a width of the level.
    const closeness = new Array<number>(values.length);
    for (let index = 0; index < values.length; index++) {
      const value = values[index] ?? NaN;
      closeness[index] = Number.isNaN(value) ? -bandWidth : -Math.abs(value - level);
    }
    const { coordinates } = tracer.contour(closeness, -bandWidth / 2);
    const polygons = coordinates.map((rings) => rings.map((ring) => ring.map(toDegrees)));
    return {
      type: 'Feature',
      properties: { level },
      geometry: { type: 'MultiPolygon', coordinates: polygons },
    };
  });
  return {
    type: 'FeatureCollection',
    features: features.filter(({ geometry }) => geometry.coordinates.length),
  };
}

interface StoredLake {
  model: Model;
  /** Whether a longitude is in this lake, where its model holds two. */
  holds?: (longitude: number) => boolean;
}

const LAKES: Partial<Record<string, StoredLake>> = {
  lsofs: { model: 'lsofs' },
  lmofs: { model: 'lmhofs', holds: (longitude) => longitude <= MACKINAC_LONGITUDE },
  lhofs: { model: 'lmhofs', holds: (longitude) => longitude >= MACKINAC_LONGITUDE },
  leofs: { model: 'leofs' },
  loofs: { model: 'loofs' },
};
const PATH =
  /^\/forecast-files\/(\d{4})\/(\d\d)\/(\d\d)\/([01]\d|2[0-3])\/(l\wofs)-(temp|water|wind)\.(pbf|png|json)$/;
const REACH = { back: 30 * DAY, ahead: 5 * DAY };
const IMAGE = { width: 360, height: 180 };
const DENIED: Reply = {
  status: 403,
  type: 'application/xml',
  body: '<?xml version="1.0" encoding="UTF-8"?>\n<Error><Code>AccessDenied</Code></Error>',
};

/** The portal's bucket, which like any private one answers 403 for a file that it lacks. */
export function answerFileStore({ url, now }: DemoRequest): Reply {
  const [, year = '', month = '', day = '', hour, code = '', kind, extension] = PATH.exec(url.pathname) ?? [];
  const time = (parseUtcDay(`${year}-${month}-${day}`) ?? NaN) + Number(hour) * HOUR;
  const lake = LAKES[code];
  if (!lake || !(time % (2 * HOUR) === 0 && time > now - REACH.back && time < now + REACH.ahead))
    return DENIED;

  const terrain = terrainOf(lake.model);
  const bands = (valueAt: (index: number) => number, bandWidth: number): Reply => {
    const values = paint(terrain, (index, longitude) =>
      terrain.wet[index] && (lake.holds?.(longitude) ?? true) ? valueAt(index) : NaN,
    );
    const body = encode(contourBands(terrain, values, bandWidth), new PbfWriter());
    return { status: 200, type: 'application/octet-stream', body };
  };
  if (kind === 'temp') {
    if (extension !== 'pbf') return DENIED;
    const celsius = temperatureOf(terrain, time);
    return bands((index) => celsius[index] ?? NaN, 1);
  }

  const isWind = kind === 'wind';
  const { u, v } = isWind ? windOver(terrain, time) : currentsOf(terrain, time);
  if (extension === 'pbf')
    return bands((index) => Math.hypot(u[index] ?? 0, v[index] ?? 0), isWind ? 1 : 0.1);
  // The real images are not in the contours' m/s either: these are in knots and cm/s.
  const scale = isWind ? 1.944 : 100;
  const [red, green] = [channelOf(terrain, u, scale), channelOf(terrain, v, scale)];
  if (extension === 'json')
    return json({ ...IMAGE, uMin: red.min, uMax: red.max, vMin: green.min, vMax: green.max });
  const image = new PNG(IMAGE);
  red.bytes.forEach((byte, pixel) => image.data.set([byte, green.bytes[pixel] ?? 0, 0, 255], pixel * 4));
  return { status: 200, type: 'image/png', body: PNG.sync.write(image, { filterType: 1 }) };
}

function windOver(terrain: Terrain, time: number): Flow {
  const wind = windAt(time);
  const v = new Float32Array(terrain.wet.length);
  const u = paint(terrain, (index, longitude, latitude) => {
    const [east, north] = terrain.wet[index] ? wind(longitude, latitude) : [0, 0];
    v[index] = north;
    return east;
  });
  return { u, v };
}

function channelOf(
  terrain: Terrain,
  layer: Float32Array,
  scale: number,
): { min: number; max: number; bytes: Float32Array } {
  const pixels = new Float32Array(IMAGE.width * IMAGE.height).map((_, pixel) => {
    const across = ((pixel % IMAGE.width) + 0.5) / IMAGE.width;
    const up = 1 - (Math.floor(pixel / IMAGE.width) + 0.5) / IMAGE.height;
    return scale * readBetween(terrain, layer, across * (terrain.width - 1), up * (terrain.height - 1));
  });
  const [min, max] = [pixels.reduce((a, b) => Math.min(a, b)), pixels.reduce((a, b) => Math.max(a, b))];
  return { min, max, bytes: pixels.map((value) => Math.round((255 * (value - min)) / (max - min))) };
}
