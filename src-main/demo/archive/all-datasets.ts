import { formatUtc } from '#shared/time/time.ts';
import type { Reply, World } from '../reply.ts';
import { datasetOf, INSTITUTION, type Dataset } from './datasets.ts';
import { parseQuery } from './query.ts';
import { EPOCH_SECONDS, tableReply, type Column } from './table.ts';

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

export function allDatasets(search: string, { fleet, now }: World): Reply {
  const { columns } = parseQuery(search, COLUMNS);
  return tableReply(
    columns,
    fleet.flatMap((platform) => datasetOf(platform, now) ?? []),
  );
}
