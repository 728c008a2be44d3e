import { DAY, HOUR, parseUtcDay } from '#shared/time/time.ts';
import type { DemoRequest, Reply } from '../reply.ts';
import { currentsOf } from './currents.ts';
import { describe, encodeArray, select, type Variable } from './dap.ts';
import { CELL, type Flow } from './sheet.ts';
import { temperatureOf } from './temperature.ts';
import { isModel, terrainOf, type Terrain } from './terrain.ts';

const PATH =
  /^\/thredds\/dodsC\/(NOAA\/(\w+)\/MODELS\/(\d{4})\/(\d\d)\/(\d\d)\/(\w+)\.t(00|06|12|18)z\.\3\4\5\.regulargrid\.f(\d{3})\.nc)\.(das|dds|dods)$/;
const RUNS = { readyAfter: 2.5 * HOUR, keptFor: 30 * DAY, lastHour: 120 };
const FILL = -99999;
const UNITS = { u_eastward: 'meter second-1', v_northward: 'meter second-1', temp: 'degree_Celsius' };
const ATTRIBUTES = `Attributes {\n${Object.entries(UNITS)
  .map(
    ([name, unit]) =>
      `    ${name} {\n        String units "${unit}";\n        Float32 _FillValue ${FILL};\n    }\n`,
  )
  .join('')}}\n`;
/** The grid is as fine as NOAA's, so each simulated cell fills several of its points each way. */
const POINTS_PER_CELL = 5;

/** NOAA's THREDDS server, with the surface of each lake model's regular grid. */
export function answerThredds({ url, now }: DemoRequest): Reply {
  const [, dataset = '', folder, year = '', month = '', day = '', model = '', cycle, lead, form] =
    PATH.exec(url.pathname) ?? [];
  const run = (parseUtcDay(`${year}-${month}-${day}`) ?? NaN) + Number(cycle) * HOUR;
  const isPublished =
    now - run >= RUNS.readyAfter && now - run < RUNS.keptFor && Number(lead) <= RUNS.lastHour;
  if (!isModel(model) || folder !== model.toUpperCase() || !isPublished) return refuse(404, 'No such file');
  if (form === 'das') return { status: 200, type: 'text/plain', body: ATTRIBUTES };
  if (/[[\]]/.test(url.search)) return refuse(400, 'Brackets must be percent-encoded');

  const terrain = terrainOf(model);
  const selections = select(variablesOf(terrain), [...url.searchParams.keys()].join());
  if (!selections) return refuse(400, 'The constraint does not fit this dataset');
  const header = describe(dataset, selections);
  if (form === 'dds') return { status: 200, type: 'text/plain', body: header };

  const readerOf = readersOf(terrain, run + Number(lead) * HOUR);
  const arrays = selections.map((selection) => encodeArray(selection, readerOf(selection.name)));
  const body = Buffer.concat([Buffer.from(`${header}\nData:\n`), ...arrays]);
  return { status: 200, type: 'application/octet-stream', body };
}

function variablesOf({ width, height }: Terrain): Variable[] {
  const points = (cells: number): number => (cells - 1) * POINTS_PER_CELL + 1;
  const plane: Variable['dimensions'] = [
    ['ny', points(height)],
    ['nx', points(width)],
  ];
  const surface: Variable['dimensions'] = [['time', 1], ['Depth', 1], ...plane];
  return [
    ...['Latitude', 'Longitude', 'mask'].map((name): Variable => ({
      name,
      type: 'Float64',
      dimensions: plane,
    })),
    ...Object.keys(UNITS).map((name): Variable => ({
      name,
      type: 'Float32',
      dimensions: surface,
    })),
  ];
}

type Reader = (row: number, column: number) => number;

function readersOf(terrain: Terrain, time: number): (name: string) => Reader {
  const { west, south, width, wet } = terrain;
  const onWater =
    (layer: Float32Array, onLand: number): Reader =>
    (row, column) => {
      const index = Math.round(row / POINTS_PER_CELL) * width + Math.round(column / POINTS_PER_CELL);
      return wet[index] ? (layer[index] ?? onLand) : onLand;
    };
  let flow: Flow | undefined;
  return (name) => {
    if (name === 'Latitude') return (row) => south + (row * CELL) / POINTS_PER_CELL;
    if (name === 'Longitude') return (_, column) => west + (column * CELL) / POINTS_PER_CELL;
    if (name === 'mask') return onWater(wet, 0);
    if (name === 'temp') return onWater(temperatureOf(terrain, time), FILL);
    flow ??= currentsOf(terrain, time);
    return onWater(name === 'u_eastward' ? flow.u : flow.v, FILL);
  };
}

function refuse(status: number, message: string): Reply {
  return {
    status,
    type: 'text/plain',
    body: `Error {\n    code = ${status};\n    message = "${message}";\n};\n`,
  };
}
