import { writeArrayBuffer } from 'geotiff';
import { DAY, HOUR, parseUtcTimestamp } from '#shared/time/time.ts';
import type { DemoRequest, Reply } from '../reply.ts';
import { windAt, type Wind } from './wind.ts';

const COVERAGES = new Map<string | null, (wind: Wind) => number>([
  ['RDPS_10km_WindSpeed_10m', ([u, v]) => Math.hypot(u, v)],
  ['RDPS_10km_WindDir_10m', ([u, v]) => 180 + (Math.atan2(u, v) * 180) / Math.PI],
]);
const RUNS = { step: 6 * HOUR, readyAfter: 4 * HOUR, reach: 84 * HOUR, keptFor: DAY };
const MAX_PIXELS = 250_000;

/** Environment Canada's Web Coverage Service, with the wind of its regional model. */
export function answerGeomet({ url: { searchParams }, now }: DemoRequest): Reply {
  if (searchParams.get('SERVICE') !== 'WCS' || searchParams.get('REQUEST') !== 'GetCoverage')
    return refuse('OperationNotSupported', 'request');
  if (searchParams.get('FORMAT') !== 'image/tiff') return refuse('MissingParameterValue', 'format');
  const measure = COVERAGES.get(searchParams.get('COVERAGEID'));
  if (!measure) return refuse('NoSuchCoverage', 'coverageid');
  const newest = Math.floor((now - RUNS.readyAfter) / RUNS.step) * RUNS.step;
  const askedRun = searchParams.get('DIM_REFERENCE_TIME');
  const run = askedRun === null ? newest : (parseUtcTimestamp(askedRun) ?? NaN);
  if (!(run % RUNS.step === 0 && run <= newest && run >= newest - RUNS.keptFor))
    return refuse('NoMatch', 'dim_reference_time');
  const time = parseUtcTimestamp(searchParams.get('TIME') ?? '') ?? NaN;
  if (!(time % HOUR === 0 && time >= run && time <= run + RUNS.reach)) return refuse('NoMatch', 'time');

  const numbers = (key: string, axis: string): number[] =>
    new RegExp(`${axis}\\((.*?)\\)`).exec(searchParams.getAll(key).join())?.[1]?.split(',').map(Number) ?? [];
  const [west = NaN, east = NaN] = numbers('SUBSET', 'long');
  const [south = NaN, north = NaN] = numbers('SUBSET', 'lat');
  const [[width = NaN], [height = NaN]] = [numbers('SCALESIZE', 'long'), numbers('SCALESIZE', 'lat')];
  const isCount = (size: number): boolean => Number.isInteger(size) && size > 0;
  if (!(west < east && south < north && isCount(width) && isCount(height) && width * height <= MAX_PIXELS))
    return refuse('InvalidSubsetting', 'subset');

  const [across, down] = [(east - west) / width, (north - south) / height];
  const wind = windAt(time);
  const pixels = Float32Array.from({ length: width * height }, (_, index) =>
    measure(wind(west + ((index % width) + 0.5) * across, north - (Math.floor(index / width) + 0.5) * down)),
  );
  const tiff = writeArrayBuffer(pixels, {
    width,
    height,
    ModelPixelScale: [across, down, 0],
    ModelTiepoint: [0, 0, 0, west, north, 0],
    GTModelTypeGeoKey: 2,
    GTRasterTypeGeoKey: 1,
    GeographicTypeGeoKey: 4326,
  });
  return { status: 200, type: 'image/tiff', body: new Uint8Array(tiff) };
}

/** GeoMet reports its errors with status 200. */
function refuse(code: string, locator: string): Reply {
  const body = `<?xml version="1.0" encoding="UTF-8"?>
<ows:ExceptionReport xmlns:ows="http://www.opengis.net/ows/2.0" version="2.0.1">
  <ows:Exception exceptionCode="${code}" locator="${locator}">
    <ows:ExceptionText>The ${locator} cannot be served.</ows:ExceptionText>
  </ows:Exception>
</ows:ExceptionReport>
`;
  return { status: 200, type: 'text/xml', body };
}
