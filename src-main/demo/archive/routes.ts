// The simulated fleet's history, as an ERDDAP server would give it.
import { formatUtc, intersectRanges, SECOND } from '#shared/time/time.ts';
import type { DemoPlatform } from '../platform.ts';
import { isWithin, type Sample } from '../readings.ts';
import { json, type Reply, type World } from '../reply.ts';
import { samplesAt } from '../reports.ts';
import { archiveColumns } from './columns.ts';
import { archivedTimes } from './coverage.ts';
import { archiveId, datasetOf, INSTITUTION, type Dataset } from './datasets.ts';
import { parseQuery } from './query.ts';
import { EPOCH_SECONDS, Refusal, tableReply, type Column } from './table.ts';

const MOST_CELLS = 2_000_000;
const NO_RESULTS = 'Your query produced no matching results.';

function observations({ platform, shape, first, last }: Dataset, search: string, now: number): Reply {
  const { columns, range } = parseQuery(search, archiveColumns(platform, shape));
  const covered = intersectRanges(range, { start: first, end: last + 1 });
  if (!covered) {
    const extent = `${formatUtc(first)} to ${formatUtc(last)}`;
    throw new Refusal(404, `${NO_RESULTS} (time is outside of the variable's actual_range: ${extent})`);
  }

  // Judged from the span alone, so that a refusal costs nothing.
  const { interval, castDepths } = platform.kit;
  const rowCount = Math.ceil((covered.end - covered.start) / interval) * (castDepths?.length ?? 1);
  if (rowCount * columns.length > MOST_CELLS) {
    throw new Refusal(413, 'Your query produced too much data. Ask for less.');
  }

  const samples = [...archivedTimes(platform, covered, now)]
    .reverse()
    .flatMap((time) => rowsAt(platform, time));
  if (samples.length === 0) throw new Refusal(404, `${NO_RESULTS} (nRows = 0)`);
  return tableReply(columns, samples);
}

/** The rows that the archive has for one report. */
export function rowsAt(platform: DemoPlatform, time: number): Sample[] {
  const samples = samplesAt(platform, time);
  const doubling = platform.doublings.find(({ span }) => isWithin(span, time));
  if (!doubling) return samples;
  const doubles = samples.map((sample): Sample => ({ ...sample, isDouble: true }));
  return doubling.isFirst ? [...doubles, ...samples] : [...samples, ...doubles];
}

const HEADINGS = ['Row Type', 'Variable Name', 'Attribute Name', 'Data Type', 'Value'];
/** Attributes that have their variable's type. All others are text. */
const NUMERIC_ATTRIBUTES = ['actual_range', 'flag_values'];

function infoPage({ platform, shape, title, first, last }: Dataset): Reply {
  const extent = [first, last].map((time) => (time / SECOND).toExponential().replace('e+', 'E')).join(', ');
  const rows = [
    ...attributeRows('NC_GLOBAL', 'String', {
      cdm_data_type: shape.cdmDataType,
      featureType: shape.cdmDataType,
      institution: INSTITUTION,
      license: 'These values are simulated. Use them freely, but never as observations of a real lake.',
      time_coverage_end: formatUtc(last),
      time_coverage_start: formatUtc(first),
      title,
    }),
    ...archiveColumns(platform, shape).flatMap(({ name, type, attributes }) => [
      ['variable', name, '', type, ''],
      ...attributeRows(name, type, name === 'time' ? { actual_range: extent, ...attributes } : attributes),
    ]),
  ];
  return json({ table: { columnNames: HEADINGS, columnTypes: HEADINGS.map(() => 'String'), rows } });
}

function attributeRows(variable: string, type: string, attributes: Record<string, string>): string[][] {
  return Object.entries(attributes).map(([name, value]) => [
    'attribute',
    variable,
    name,
    NUMERIC_ATTRIBUTES.includes(name) ? type : 'String',
    value,
  ]);
}

const TEXT = { type: 'String', attributes: {} } as const;
const TIME = { type: 'double', attributes: { units: EPOCH_SECONDS } } as const;

const COLUMNS: readonly Column<Dataset>[] = [
  { ...TEXT, name: 'datasetID', read: ({ id }) => id },
  { ...TEXT, name: 'institution', read: () => INSTITUTION },
  { ...TEXT, name: 'cdm_data_type', read: ({ shape }) => shape.cdmDataType },
  { ...TEXT, name: 'title', read: ({ title }) => title },
  { ...TIME, name: 'minTime', read: ({ first }) => formatUtc(first) },
  { ...TIME, name: 'maxTime', read: ({ last }) => formatUtc(last) },
];

function allDatasets(search: string, { fleet, now }: World): Reply {
  const { columns } = parseQuery(search, COLUMNS);
  return tableReply(
    columns,
    fleet.flatMap((platform) => datasetOf(platform, now) ?? []),
  );
}

const INFO_PATH = /^\/erddap\/info\/([^/]+)\/index\.json$/;
const TABLE_PATH = /^\/erddap\/tabledap\/([^/]+)\.json$/;

export function answerArchive(url: URL, world: World): Reply {
  try {
    return route(url, world);
  } catch (error) {
    if (error instanceof Refusal) return error.reply;
    throw error;
  }
}

function route({ pathname, search }: URL, world: World): Reply {
  const infoId = INFO_PATH.exec(pathname)?.[1];
  if (infoId) return infoPage(findDataset(infoId, world));
  const tableId = TABLE_PATH.exec(pathname)?.[1];
  if (!tableId) throw new Refusal(404, `The demo does not serve ${pathname}`);
  return tableId === 'allDatasets'
    ? allDatasets(search, world)
    : observations(findDataset(tableId, world), search, world.now);
}

function findDataset(id: string, { fleet, now }: World): Dataset {
  const platform = fleet.find((candidate) => archiveId(candidate) === id);
  const dataset = platform && datasetOf(platform, now);
  if (!dataset) throw new Refusal(404, `Currently unknown datasetID=${id}`);
  return dataset;
}
