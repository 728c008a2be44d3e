import { z } from 'zod';
import { datasetFileSchema } from '../../domain/downloads.ts';
import { command, query } from '../call.ts';

export const LONGEST_SEARCH = 500;
export const MOST_FILTERS = 30;
/** Elasticsearch returns no results beyond this many. */
export const MOST_RESULTS = 10_000;
/** The most files in one download. */
export const MOST_FILES = 2000;

const summarySchema = z.object({
  /** The catalog's own id, which is text. */
  id: z.string(),
  title: z.string(),
  /** Plain text. A list has only its beginning. */
  description: z.string(),
  organization: z.string().nullable(),
  updated: z.number().nullable(),
  erddapLinks: z.array(z.string()),
});
export type DatasetSummary = z.infer<typeof summarySchema>;

const datasetSchema = summarySchema.extend({
  keywords: z.array(z.string()),
  /** Web addresses besides ERDDAP's. */
  links: z.array(z.string()),
  /** What the portal's API lists its files under. */
  portalId: z.int().nullable(),
});
export type Dataset = z.infer<typeof datasetSchema>;

const querySchema = z
  .object({
    search: z.string().max(LONGEST_SEARCH),
    /** Lakes, in any spelling, and organizations' names. */
    filters: z.array(z.string().max(LONGEST_SEARCH)).max(MOST_FILTERS),
    /** Only this organization's, even if it is named like a lake. */
    organization: z.string().max(LONGEST_SEARCH).optional(),
    page: z.int().min(1),
    pageSize: z.int().min(1).max(99),
  })
  .refine(
    ({ page, pageSize }) => page * pageSize <= MOST_RESULTS,
    `the catalog gives only the first ${MOST_RESULTS} results`,
  );
export type DatasetQuery = z.infer<typeof querySchema>;

const id = z.string().min(1).max(LONGEST_SEARCH);
/** Why there is nothing, or only what was seen before. An outage never fails one of these reads. */
const problem = z.string().nullable();

export const datasetCalls = {
  'datasets.search': query({
    input: querySchema,
    output: z.object({ results: z.array(summarySchema), total: z.int(), problem }),
    staleOn: ['datasets'],
  }),
  /** An organization with no dataset is not listed. */
  'datasets.counts': query({
    output: z.object({
      counts: z.array(z.object({ organization: z.string(), count: z.int() })).nullable(),
      problem,
    }),
    staleOn: ['datasets'],
  }),
  /** With neither a dataset nor a problem, the catalog has no such dataset. */
  'datasets.get': query({
    input: z.object({ id }),
    output: z.object({ dataset: datasetSchema.nullable(), organizationId: z.int().nullable(), problem }),
    staleOn: ['datasets'],
  }),
  'datasets.files': query({
    input: z.object({ id }),
    output: z.object({ files: z.array(datasetFileSchema).nullable(), problem }),
    staleOn: ['datasets'],
  }),
  /** Queues the named files, or with null all of them. */
  'downloads.startFiles': command({
    input: z.object({ id, names: z.array(z.string()).min(1).max(MOST_FILES).nullable() }),
    output: z.object({ id: z.int() }),
    feature: 'downloadData',
    isCounted: true,
  }),
};
