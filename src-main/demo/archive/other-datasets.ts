// Datasets that are no part of the portal, for adding as sources: one with several stations, and a glider's.
import { clipRanges, formatUtc, HOUR, DAY, type TimeRange } from '#shared/time/time.ts';
import { airTemperature, waterTemperature, windDirection, windSpeed, type Site } from '../conditions.ts';
import { lakeNamed } from '../lakes.ts';
import type { Reply } from '../reply.ts';
import { infoReply } from './info-reply.ts';
import { parseQuery, queryParts } from './query.ts';
import { EPOCH_SECONDS, noRows, tableReply, type Column } from './table.ts';

interface Station extends Site {
  id: string;
  name: string;
}

interface Row {
  station: Station;
  time: number;
}

const FIRST = Date.UTC(2023, 0, 1);
const LAG = HOUR / 4;

const STATIONS: Station[] = (
  [
    ['GM1', 'Grand Marais Breakwall', 'superior', 47.744, -90.338],
    ['LEL2', 'Leland Harbor', 'michigan', 45.024, -85.766],
    ['TOB3', 'Tobermory Light', 'huron', 45.259, -81.672],
    ['Stanley, west pier', 'Port Stanley West Pier', 'erie', 42.655, -81.214],
    ['SOD5', 'Sodus Point', 'ontario', 43.278, -76.974],
  ] as const
).map(([id, name, lake, latitude, longitude], index) => ({
  ...{ id, name: `${name} (simulated)`, latitude, longitude },
  lake: lakeNamed(lake),
  seed: 7100 + index,
}));

function measured(
  name: string,
  standardName: string,
  units: string,
  read: (site: Site, time: number) => number,
): Column<Row> {
  return {
    name,
    type: 'double',
    attributes: { standard_name: standardName, units },
    read: ({ station, time }) => Number(read(station, time).toFixed(2)),
  };
}

const TIME: Column<Row> = {
  name: 'time',
  type: 'double',
  attributes: { units: EPOCH_SECONDS },
  read: ({ time }) => formatUtc(time),
};

const STATION_COLUMNS: Column<Row>[] = [
  {
    name: 'station',
    type: 'String',
    attributes: { cf_role: 'timeseries_id' },
    read: ({ station }) => station.id,
  },
  { name: 'station_name', type: 'String', attributes: {}, read: ({ station }) => station.name },
  {
    name: 'latitude',
    type: 'double',
    attributes: { units: 'degrees_north' },
    read: ({ station }) => station.latitude,
  },
  {
    name: 'longitude',
    type: 'double',
    attributes: { units: 'degrees_east' },
    read: ({ station }) => station.longitude,
  },
];

const COLUMNS: Column<Row>[] = [
  ...STATION_COLUMNS,
  TIME,
  measured('WTMP', 'sea_surface_temperature', 'degree_C', (site, time) => waterTemperature(site, time, 0)),
  measured('ATMP', 'air_temperature', 'degree_C', airTemperature),
  measured('WSPD', 'wind_speed', 'm s-1', windSpeed),
  measured('WD', 'wind_from_direction', 'degrees_true', windDirection),
];

const recordAt = (now: number): TimeRange => ({ start: FIRST, end: now - LAG - ((now - LAG) % HOUR) + 1 });

export function otherInfoPage(id: string, now: number): Reply | undefined {
  const { start: first, end } = recordAt(now);
  if (id === 'gliderSurvey') {
    const track = {
      title: 'Glider Survey (simulated)',
      cdmDataType: 'Trajectory',
      first,
      last: first + 20 * DAY,
    };
    return infoReply(track, COLUMNS.slice(2));
  }
  if (id !== 'harborStations') return undefined;
  return infoReply(
    { title: 'Harbor Weather Stations (simulated)', cdmDataType: 'TimeSeries', first, last: end - 1 },
    COLUMNS,
    {
      cdm_timeseries_variables: STATION_COLUMNS.map(({ name }) => name).join(', '),
      summary: 'Hourly weather and water temperature at five invented harbor stations.',
    },
  );
}

export function otherTable(id: string, search: string, now: number): Reply | undefined {
  if (id !== 'harborStations') return undefined;
  const parts = queryParts(search);
  const chosen = parts.find((part) => part.startsWith('station='));
  const { columns, range } = parseQuery(
    parts.filter((part) => part !== chosen && part !== 'distinct()'),
    COLUMNS,
  );
  const stations = STATIONS.filter((each) => !chosen || chosen === `station=${JSON.stringify(each.id)}`);
  const isOfStations =
    parts.includes('distinct()') && columns.every((each) => STATION_COLUMNS.includes(each));
  const times = isOfStations ? [FIRST] : clipRanges([range], recordAt(now)).flatMap(hoursIn);
  const rows = stations.flatMap((station) => times.map((time) => ({ station, time })));
  if (rows.length === 0) throw noRows();
  return tableReply(columns, rows);
}

function hoursIn({ start, end }: TimeRange): number[] {
  const first = Math.ceil(start / HOUR) * HOUR;
  return Array.from({ length: Math.ceil((end - first) / HOUR) }, (_, index) => first + index * HOUR);
}
