// The simulated fleet's history, as an ERDDAP server would give it.
import { formatUtc, intersectRanges } from '#shared/time/time.ts';
import type { DemoPlatform } from '../platform.ts';
import { isWithin, type Sample } from '../readings.ts';
import type { Reply, World } from '../reply.ts';
import { samplesAt } from '../reports.ts';
import { archiveColumns } from './columns.ts';
import { archivedTimes } from './coverage.ts';
import { archiveId, datasetOf, INSTITUTION, type Dataset } from './datasets.ts';
import { infoReply } from './info-reply.ts';
import { otherInfoPage, otherTable } from './other-datasets.ts';
import { parseQuery, queryParts } from './query.ts';
import { EPOCH_SECONDS, noRows, Refusal, tableReply, type Column } from './table.ts';

const MOST_CELLS = 2_000_000;

function observations({ platform, shape, first, last }: Dataset, search: string, now: number): Reply {
  const { columns, range } = parseQuery(queryParts(search), archiveColumns(platform, shape));
  const covered = intersectRanges(range, { start: first, end: last + 1 });
  if (!covered) {
    const extent = `${formatUtc(first)} to ${formatUtc(last)}`;
    throw noRows(`time is outside of the variable's actual_range: ${extent}`);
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
  if (samples.length === 0) throw noRows();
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

function infoPage(dataset: Dataset): Reply {
  const { platform, shape } = dataset;
  return infoReply({ ...dataset, cdmDataType: shape.cdmDataType }, archiveColumns(platform, shape));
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
  const { columns } = parseQuery(queryParts(search), COLUMNS);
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
  if (infoId) return otherInfoPage(infoId, world.now) ?? infoPage(findDataset(infoId, world));
  const tableId = TABLE_PATH.exec(pathname)?.[1];
  if (!tableId) throw new Refusal(404, `The demo does not serve ${pathname}`);
  return tableId === 'allDatasets'
    ? allDatasets(search, world)
    : (otherTable(tableId, search, world.now) ??
        observations(findDataset(tableId, world), search, world.now));
}

function findDataset(id: string, { fleet, now }: World): Dataset {
  const platform = fleet.find((candidate) => archiveId(candidate) === id);
  const dataset = platform && datasetOf(platform, now);
  if (!dataset) throw new Refusal(404, `Currently unknown datasetID=${id}`);
  return dataset;
}
