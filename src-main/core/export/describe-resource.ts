import type { Series } from '#shared/model.ts';
import { datasetKey } from '#shared/platforms.ts';
import { formatUtc } from '#shared/time.ts';
import type { Core } from '../core.ts';
import { VERSION } from '../system/version.ts';
import type { Resource } from './data-package.ts';
import type { Table } from './table.ts';
import type { WrittenCsv } from './write-csv.ts';

export interface Download {
  name: string;
  table: Table;
  written: WrittenCsv;
  /** What makes two downloads the same one. */
  request: object;
  shortfalls: string[];
  command: string;
}

/** A downloaded file's entry in `datapackage.json`. */
export function describeResource(core: Core, download: Download): Resource {
  const { name, table, written, request, shortfalls, command } = download;
  const { platform, columns } = table;
  return {
    name: name.replace(/\.\w+$/, '').toLowerCase(),
    path: name,
    profile: 'tabular-data-resource',
    title: `${platform.name} (${platform.id})${core.isSimulated ? ', simulated' : ''}`,
    format: 'csv',
    mediatype: 'text/csv',
    encoding: 'utf-8',
    bytes: written.bytes,
    hash: written.hash,
    ...provenance(core, platform.datasetId),
    schema: { fields: written.fields, missingValues: [''] },
    seiche: {
      version: VERSION,
      simulated: core.isSimulated,
      retrieved_utc: formatUtc(core.clock()),
      command,
      request,
      shortfalls,
      rows: written.rows,
      values: written.values,
      series: columns.map(({ series, unit }) => ({
        parameter: series.name,
        standard_name: series.standardName,
        unit: unit.symbol,
        ...depthOf(series),
      })),
    },
  };
}

function provenance({ isSimulated, label }: Core, datasetId: number): object {
  if (isSimulated) {
    return {
      sources: [{ title: 'Simulated by the Seiche demo. These are not observations.' }],
      licenses: [{ name: 'CC0-1.0', title: 'Simulated data, free of any terms' }],
    };
  }
  const { api, erddap } = label.services;
  // The API states no license. The dataset's page in the archive does.
  const terms = erddap ? { path: `${erddap}/info/${datasetKey(datasetId)}/index.html` } : { name: 'other' };
  return {
    sources: [{ title: "Great Lakes Observing System (GLOS) and the platform's owner", path: api }],
    licenses: [{ ...terms, title: "As set by the platform's owner" }],
  };
}

function depthOf({ depth, profiling }: Series): object {
  if (profiling) return { depth_m: null, depth_kind: 'measured' };
  return { depth_m: depth, depth_kind: depth === null ? null : 'nominal' };
}
