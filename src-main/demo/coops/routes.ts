// A simulated NOAA CO-OPS service: its list of stations, their datums and their data.
import { formatUtcDay } from '#shared/time/time.ts';
import { converter } from '#shared/units/systems.ts';
import { json, type DemoRequest, type Reply } from '../reply.ts';
import { answerData } from './datagetter.ts';
import { ESTABLISHED, GAUGES, type Gauge } from './gauges.ts';

const SENSOR_NAMES: Record<string, string> = {
  wind: 'Wind',
  air_temperature: 'Air Temperature',
  air_pressure: 'Barometric Pressure',
  water_temperature: 'Water Temperature',
};
/** The real list is mostly of stations on the sea. */
const SEA_STATION = { id: '9900099', name: 'Simulated Sea Pier', greatlakes: false, lat: 41.2, lng: -71.6 };

export function answerCoops({ url, now }: DemoRequest): Reply {
  const path = url.pathname.slice('/coops'.length);
  if (path === '/api/prod/datagetter') return answerData(url, now);
  if (path === '/mdapi/prod/webapi/stations.json') {
    const expanded = url.searchParams.get('expand')?.split(',') ?? [];
    const stations = [SEA_STATION, ...GAUGES.map((gauge) => stationOf(gauge, expanded))];
    return json({ count: stations.length, units: null, stations });
  }
  const gauge = GAUGES.find(({ id }) => path === `/mdapi/prod/webapi/stations/${id}/datums.json`);
  if (!gauge) return json({ errorMsg: 'Not found', errorCode: 404 }, 404);
  const units = url.searchParams.get('units') === 'metric' ? 'meters' : 'feet';
  const value = Number(converter('meters', units)(gauge.chartDatum).toFixed(2));
  return json({ units, datums: [{ name: 'GL_LWD', description: 'Simulated low water datum', value }] });
}

function stationOf({ id, name, shefcode, latitude, longitude, weather }: Gauge, expanded: string[]): object {
  const sensors = ['Simulated WL', ...weather.map((product) => SENSOR_NAMES[product])];
  return {
    id,
    name,
    shefcode,
    greatlakes: true,
    tidal: false,
    lat: latitude,
    lng: longitude,
    details: expanded.includes('details') ? { established: `${formatUtcDay(ESTABLISHED)} 00:00:00` } : {},
    sensors: expanded.includes('sensors')
      ? { sensors: sensors.map((each) => ({ name: each, status: 1 })) }
      : {},
  };
}
