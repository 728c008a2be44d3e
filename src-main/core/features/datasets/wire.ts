// The wire shapes of Esri's Geoportal, and of the portal's list of a dataset's files. Unknown fields pass.
import { z } from 'zod';
import type { Dataset } from '#shared/contract/calls/datasets.ts';
import type { DatasetFile } from '#shared/domain/downloads.ts';
import { IF_TYPED } from '#shared/text/length-check.ts';
import { parseUtcDay, parseUtcTimestamp } from '#shared/time/time.ts';

const LONGEST_LINE = 500;
const LONGEST_DESCRIPTION = 20_000;
const LONGEST_LINK = 2000;
const MOST_IN_LIST = 50;

/** Nobody outside knows the field's name. Geoportal's own fields end in a mark of their type. */
const PORTAL_ID_FIELD = /^(?!.*obs_?dataset)(\w+_)?dataset_?id(_[a-z]+)?$/i;
const PORTAL_ID_IN_LINK = /\/v1\/datasets\/(\d+)(?:[/?]|$)/;

const text = (longest: number): z.ZodType<string> =>
  z
    .string()
    .trim()
    .min(1, IF_TYPED)
    .transform((whole) => whole.slice(0, longest).toWellFormed());
const line = text(LONGEST_LINE);
const link = z
  .string()
  .trim()
  .max(LONGEST_LINK, IF_TYPED)
  .pipe(z.url({ protocol: /^https?$/ }));
const time = z
  .string()
  .transform((stamp) => parseUtcTimestamp(stamp) ?? parseUtcDay(stamp))
  .pipe(z.number());
const count = z.union([z.number(), z.string().regex(/^\d+$/).transform(Number)]).pipe(z.int().min(0));

/** Geoportal writes one value bare, several as an array, and none as no field. Bad values are dropped. */
function several<T>(schema: z.ZodType<T>): z.ZodType<T[]> {
  return z
    .unknown()
    .optional()
    .transform((value) =>
      [value]
        .flat()
        .flatMap((each) => schema.safeParse(each).data ?? [])
        .slice(0, MOST_IN_LIST),
    );
}

const sourceSchema = z.looseObject({
  title: several(line),
  description: several(text(LONGEST_DESCRIPTION)),
  sys_modified_dt: several(time),
  apiso_OrganizationName_txt: several(line),
  contact_organizations_s: several(line),
  keywords_s: several(line),
  links_s: several(link),
  resources_nst: several(z.object({ url_s: link }).transform(({ url_s }) => url_s)),
});

function datasetOf(id: string, source: z.output<typeof sourceSchema>): Dataset {
  const links = [...new Set([...source.resources_nst, ...source.links_s])];
  const isErddap = (url: string): boolean => /\/erddap\//i.test(url);
  const portalIds = [
    ...Object.entries(source).flatMap(([field, value]) => (PORTAL_ID_FIELD.test(field) ? value : [])),
    ...links.map((url) => PORTAL_ID_IN_LINK.exec(url)?.[1]),
  ];
  return {
    id,
    title: source.title[0] ?? 'Untitled dataset',
    description: source.description[0] ?? '',
    organization: source.apiso_OrganizationName_txt[0] ?? source.contact_organizations_s[0] ?? null,
    updated: source.sys_modified_dt[0] ?? null,
    keywords: [...new Set(source.keywords_s)],
    erddapLinks: links.filter(isErddap),
    links: links.filter((url) => !isErddap(url)),
    portalId: several(count).parse(portalIds)[0] ?? null,
  };
}

/** A result repeats a few of its source's fields, which stand in where the source lacks them. */
export const resultSchema = z
  .looseObject({
    id: z.string().min(1, IF_TYPED).max(LONGEST_LINE, IF_TYPED),
    links: several(z.object({ rel: z.literal('related'), href: link }).transform(({ href }) => href)),
    _source: z.looseObject({}).catch({}),
  })
  .transform(({ id, title, description, updated, links, _source }) =>
    datasetOf(
      id.toWellFormed(),
      sourceSchema.parse({ title, description, sys_modified_dt: updated, links_s: links, ..._source }),
    ),
  );

export const pageSchema = z.object({
  /** With no hits, Geoportal can pass on Elasticsearch's object in place of its number. */
  total: z.union([count, z.object({ value: count }).transform(({ value }) => value)]),
  results: z.array(z.unknown()).default([]),
});

const documentSchema = z.object({ _source: sourceSchema });

export function itemSchema(id: string): z.ZodType<Dataset> {
  return z
    .union([documentSchema, z.object({ data: documentSchema }).transform(({ data }) => data)])
    .transform(({ _source }) => datasetOf(id, _source));
}

export const bucketsSchema = z
  .object({ aggregations: z.object({ organizations: z.object({ buckets: z.array(z.unknown()) }) }) })
  .transform(({ aggregations }) => aggregations.organizations.buckets);

export const bucketSchema = z
  .object({ key: line, doc_count: count })
  .transform(({ key, doc_count }) => ({ organization: key, count: doc_count }));

export const filesSchema = z
  .object({ files: z.array(z.unknown()).nullable() })
  .transform(({ files }) => files ?? []);

/** The name is kept exactly, since the file is asked for by it. */
export const fileSchema = z
  .object({
    filename: z.string().min(1, IF_TYPED).max(LONGEST_LINK, IF_TYPED),
    size_bytes: count.nullable().catch(null),
  })
  .transform(({ filename, size_bytes }): DatasetFile => ({ name: filename, size: size_bytes }));
