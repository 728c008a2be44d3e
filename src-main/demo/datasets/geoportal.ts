// The collection as Esri's Geoportal Server gives it, awkward parts included.
import { json, type Reply } from '../reply.ts';
import { COLLECTION, type DemoDataset } from './collection.ts';

// As much of Elasticsearch's query language as the catalog's clients use.
type Source = Record<string, unknown>;

interface Clause {
  match_all?: object;
  bool?: { must?: Clause[]; should?: Clause[] };
  term?: Record<string, string>;
  multi_match?: { query: string; fields: string[]; type: string };
}

/** Zero for no match. It throws for a clause that it does not know. */
function scoreOf(source: Source, { match_all, bool, term, multi_match }: Clause): number {
  if (match_all) return 1;
  if (term)
    return Number(Object.entries(term).every(([field, value]) => valuesOf(source, field).includes(value)));
  if (multi_match) return scoreText(source, multi_match);
  if (!bool) throw new Error('unknown query');
  const scores = (bool.must ?? bool.should ?? []).map((clause) => scoreOf(source, clause));
  return bool.must && scores.includes(0) ? 0 : scores.reduce((sum, score) => sum + score, 0);
}

function valuesOf(source: Source, field: string): string[] {
  return [source[field]].flat().filter((value) => typeof value === 'string');
}

function scoreText(source: Source, { query, fields, type }: NonNullable<Clause['multi_match']>): number {
  const words = wordsOf(query);
  const texts = fields.map((field) => {
    const [name = '', boost = 1] = field.split('^');
    return { text: ` ${wordsOf(valuesOf(source, name).join(' ')).join(' ')} `, boost: Number(boost) };
  });
  const best = (part: string): number =>
    Math.max(0, ...texts.filter(({ text }) => text.includes(part)).map(({ boost }) => boost));

  if (words.length === 0) return 0;
  if (type === 'phrase') return best(` ${words.join(' ')} `);
  if (type === 'phrase_prefix') return best(` ${words.join(' ')}`);
  return Math.min(...words.map((word) => best(` ${word} `)));
}

/** Like Geoportal's analyzer, it ignores case and plurals but not accents. */
function wordsOf(text: string): string[] {
  return (text.toLowerCase().match(/[\p{L}\d]+/gu) ?? []).map((word) => word.replace(/(?<=...)s$/, ''));
}

interface SearchBody {
  query?: Clause;
  _source?: { excludes?: string[] };
  aggs?: Record<string, { terms: { field: string } }>;
}

interface Hit {
  _id: string;
  _score: number;
  _source: Source;
}

const RESULT_WINDOW = 10_000;

export function answerItem(id: string, origin: string): Reply {
  const dataset = COLLECTION.find((each) => each.id === id);
  if (!dataset) return json({ error: { message: 'Id not found.', id } }, 404);
  return json({
    _index: 'metadata_v1',
    _id: id,
    _version: 1,
    found: true,
    _source: sourceOf(dataset, origin),
  });
}

export function answerSearch(url: URL): Reply {
  try {
    return search(url);
  } catch (error) {
    return json({ error: { message: String(error) } }, 500);
  }
}

function search({ searchParams: query, origin }: URL): Reply {
  const start = Number(query.get('from') ?? query.get('start') ?? 1);
  const size = Number(query.get('size') ?? query.get('num') ?? 10);
  if (start - 1 + size > RESULT_WINDOW) throw new Error('Result window is too large');
  const body = bodyOf(query.get('esdsl') ?? '');

  const hits = COLLECTION.map((dataset): Hit => {
    const source = sourceOf(dataset, origin);
    const kept = Object.entries(source).filter(([field]) => !body._source?.excludes?.includes(field));
    return {
      _id: dataset.id,
      _score: body.query ? scoreOf(source, body.query) : 1,
      _source: Object.fromEntries(kept),
    };
  })
    .filter(({ _score }) => _score > 0)
    .sort(orderOf(query.get('sort')));
  const shown = hits.slice(start - 1, start - 1 + size);
  const total = { value: hits.length, relation: 'eq' };

  if (query.get('f') === 'json-source')
    return json({ hits: { total, hits: shown }, aggregations: aggregate(hits, body) });
  return json({
    start,
    num: shown.length,
    total: total.value || total,
    nextStart: start + size > hits.length ? -1 : start + size,
    sourceType: 'Geoportal',
    sourceKey: 'self',
    results: shown.map((hit) => resultOf(hit, origin)),
  });
}

/** A body that is not JSON with a `query` is silently ignored. */
function bodyOf(esdsl: string): SearchBody {
  const body = (esdsl.startsWith('{') ? JSON.parse(esdsl) : {}) as SearchBody;
  return body.query ? body : {};
}

function orderOf(sort: string | null): (a: Hit, b: Hit) => number {
  if (sort === null) return (a, b) => b._score - a._score;
  const field = sort.startsWith('title') ? 'title' : 'sys_modified_dt';
  const sign = sort.endsWith(':desc') ? -1 : 1;
  return (a, b) => sign * String(a._source[field]).localeCompare(String(b._source[field]), 'en');
}

function aggregate(hits: Hit[], { aggs = {} }: SearchBody): object {
  const named = Object.entries(aggs).map(([name, { terms }]) => {
    const groups = Map.groupBy(
      hits.flatMap(({ _source }) => valuesOf(_source, terms.field)),
      (key) => key,
    );
    const buckets = [...groups].map(([key, { length }]) => ({ key, doc_count: length }));
    return [name, { buckets: buckets.sort((a, b) => b.doc_count - a.doc_count) }] as const;
  });
  return Object.fromEntries(named);
}

function resultOf({ _id: id, _source }: Hit, origin: string): object {
  return {
    id,
    title: _source.title,
    description: _source.description,
    published: _source.sys_created_dt,
    updated: _source.sys_modified_dt,
    author: { name: 'harvester' },
    links: [
      { rel: 'alternate', type: 'application/json', href: `${origin}/geoportal/rest/metadata/item/${id}` },
      ...valuesOf(_source, 'links_s').map((href) => ({ rel: 'related', href })),
    ],
    _source,
  };
}

function sourceOf(dataset: DemoDataset, origin: string): Source {
  const { id, title, description, organization, keywords, archiveId, website } = dataset;
  const erddap = archiveId && `${origin}/erddap/tabledap/${archiveId}.html`;
  const links = [erddap, website].filter((link) => link !== null);
  const modified = new Date(dataset.modified).toISOString();
  return {
    title,
    description: description ?? undefined,
    fileid: id,
    dataset_id_i: dataset.portalId ?? undefined,
    apiso_OrganizationName_txt: organization,
    contact_organizations_s: organization,
    keywords_s: bare(keywords),
    apiso_Subject_txt: bare(keywords),
    links_s: bare(links),
    resources_nst: bare(links.map((url) => ({ url_s: url, url_type_s: url === erddap ? 'ERDDAP' : 'HTML' }))),
    sys_created_dt: '2021-03-01T12:00:00.000Z',
    sys_modified_dt: modified,
    sys_xmlmodified_dt: modified,
    sys_metadatatype_s: 'iso19115',
    sys_xml_clob: `<gmd:MD_Metadata><gmd:fileIdentifier>${id}</gmd:fileIdentifier></gmd:MD_Metadata>`,
  };
}

/** Like Geoportal, gives a single value without its array, and leaves out an empty list. */
function bare<T>(values: T[]): T[] | T | undefined {
  return values.length > 1 ? values : values[0];
}
