import type { z } from 'zod';
import type { Dataset, DatasetFile } from '#shared/contract/calls/datasets.ts';
import { SeicheError } from '#shared/domain/errors.ts';
import type { Core } from '#core/app/core.ts';
import { jsonIn, statusError, withRetries } from '#core/base/http/api-replies.ts';
import { exchange, offlineError, type Reply, type Service } from '#core/base/http/exchange.ts';
import { parseEach } from '#core/base/http/parse-each.ts';
import { describeIssues } from '#core/base/issues.ts';
import { MAX_REPLY_BYTES } from '#core/base/limits.ts';
import { elasticQuery, ORGANIZATION_FIELD, type Criteria } from './criteria.ts';
import * as wire from './wire.ts';

export interface OrganizationCount {
  organization: string;
  count: number;
}

const MOST_ORGANIZATIONS = 2000;

/** `first` counts from 1, as Geoportal does. */
export async function fetchPage(
  core: Core,
  criteria: Criteria,
  first: number,
  size: number,
): Promise<{ datasets: Dataset[]; total: number }> {
  // Each record would otherwise bring its whole ISO document.
  const request = { query: elasticQuery(criteria), _source: { excludes: ['sys_xml_clob'] } };
  const order = criteria.text ? '' : '&sort=modified:desc';
  const url = searchUrl(core, `f=json&from=${first}&size=${size}${order}`, request);
  const { total, results } = await get(core, 'catalog', url, wire.pageSchema);
  const datasets = readEach(core, 'catalog', results.slice(0, size), wire.resultSchema);
  return { datasets: uniqueBy(datasets, ({ id }) => id), total };
}

/** Only the `json-source` form passes Elasticsearch's aggregations on. */
export async function fetchCounts(core: Core): Promise<OrganizationCount[]> {
  const aggs = { organizations: { terms: { field: ORGANIZATION_FIELD, size: MOST_ORGANIZATIONS } } };
  const url = searchUrl(core, 'f=json-source&size=0', { query: { match_all: {} }, aggs });
  return readEach(core, 'catalog', await get(core, 'catalog', url, wire.bucketsSchema), wire.bucketSchema);
}

export async function fetchDataset(core: Core, id: string): Promise<Dataset> {
  // In an address, these would climb out of the path.
  if (id === '.' || id === '..') throw noSuchDataset('catalog');
  const url = `${catalogUrl(core)}/rest/metadata/item/${encode(id)}`;
  return get(core, 'catalog', url, wire.itemSchema(id));
}

export async function fetchFiles(core: Core, portalId: number): Promise<DatasetFile[]> {
  const rows = await get(core, 'portal', datasetUrl(core, portalId), wire.filesSchema);
  return uniqueBy(readEach(core, 'portal', rows, wire.fileSchema), ({ name }) => name);
}

export function fileUrl(core: Core, portalId: number, name: string): string {
  return `${datasetUrl(core, portalId)}/files?filename=${encode(name)}`;
}

function datasetUrl({ label }: Core, portalId: number): string {
  return `${label.services.api}/v1/datasets/${portalId}`;
}

function catalogUrl({ label }: Core): string {
  if (label.services.geoportal !== null) return label.services.geoportal;
  throw new SeicheError('no-data', 'No dataset catalog is configured.');
}

function searchUrl(core: Core, parameters: string, request: object): string {
  return `${catalogUrl(core)}/opensearch?${parameters}&esdsl=${encode(JSON.stringify(request))}`;
}

function encode(text: string): string {
  return encodeURIComponent(text.toWellFormed());
}

async function get<T>(core: Core, service: Service, url: string, schema: z.ZodType<T>): Promise<T> {
  const { fetch, httpPolicy: policy, log, signal, apiLimit } = core;
  if (!fetch) throw offlineError();
  const limits = { ...policy, maxBytes: MAX_REPLY_BYTES.catalog };
  const send = (): Promise<Reply> => exchange(url, { fetch, service, limits, signal });
  // The query is left out of the log, since it holds what the user searched for.
  const body = await withRetries(`GET ${url.replace(/\?.*/, '')}`, { policy, log, signal }, async () => {
    const reply = await (service === 'portal' ? apiLimit(send) : send());
    if (reply.status === 404 && !url.includes('?')) throw noSuchDataset(service);
    if (reply.status !== 200) throw statusError(reply, service);
    return jsonIn(reply, service);
  });
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  const reason = describeIssues(result.error);
  throw new SeicheError('portal-bad-reply', `The ${service}'s reply has an unexpected shape (${reason}).`);
}

/** A bad record is logged and skipped, unless there is no good one. */
function readEach<T>({ log }: Core, service: Service, rows: unknown[], schema: z.ZodType<T>): T[] {
  const { records, rejections } = parseEach(rows, schema);
  const [reason] = rejections;
  if (reason !== undefined) {
    if (records.length === 0)
      throw new SeicheError(
        'portal-bad-reply',
        `Nothing in the ${service}'s reply could be read (${reason}).`,
      );
    log.warn(`Skipped ${rejections.length} of the ${service}'s dataset records (${reason}).`);
  }
  return records;
}

function uniqueBy<T>(items: T[], keyOf: (item: T) => string): T[] {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}

function noSuchDataset(service: Service): SeicheError {
  return new SeicheError('not-found', `The ${service} has no such dataset.`);
}
