import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { FileRequest } from '#shared/domain/downloads.ts';
import { clipRanges, formatUtc, type TimeRange } from '#shared/time/time.ts';
import { VERSION } from '#core/base/version.ts';
import { intervalAt } from '#core/model/means/calendar-means.ts';
import { Census, type Tally } from './census.ts';
import type { FolderLibrary } from './data-package.ts';
import type { Resource } from './package-entries.ts';
import { addsExclusions, deliveriesOf, identityOf, talliesOf } from './deliveries.ts';
import { Drafts, factsOf, hasContent, type FileFacts } from './disk/drafts.ts';
import { asIncomplete, partNames } from './file-names.ts';
import { inTurn } from './disk/folder-turn.ts';
import { isWebAddress, type Part, type Provenance } from './formats/format.ts';
import { FILE_FORMATS } from './formats/formats.ts';
import { renameOver } from './disk/open-files.ts';
import { describeOverlaps } from './overlaps.ts';
import type { LakeChoice } from './recorded.ts';
import { makeWay, removeTwin, type Succession } from './succession.ts';
import type { Table } from './table/table.ts';

export interface Publication {
  table: Table;
  folder: string;
  /** The name, before any part number and the extension. */
  stem: string;
  request: FileRequest;
  /** The lake that the platform came with, so that an update can look for its new platforms. */
  lake?: LakeChoice | undefined;
  provenance: Provenance;
  retrievedAt: number;
  shortfalls: string[];
  /** What is known only once the table has been read. It is called after writing. */
  report: () => { notes: string[]; series: object[] };
  signal: AbortSignal;
  onWait: (reason: string) => void;
}

export interface Published {
  files: string[];
  values: number;
  /** Notes on what became of the request's earlier files. */
  notes: string[];
}

export type Written = Part & FileFacts & { draft: string };

/** Writes a table into a download folder and lists it in the folder's data package. */
export function publish(library: FolderLibrary, publication: Publication): Promise<Published> {
  const { table, folder, signal, onWait } = publication;
  return Drafts.in(folder, library.lockFolder, async (drafts) => {
    const census = new Census(table);
    const parts = await writeDrafts(census.table, publication, drafts);
    return inTurn({ folder, writer: drafts.writer, signal, waits: library.waits, onWait }, () =>
      deliver(library, publication, { parts, census, drafts }),
    );
  });
}

/** Names the drafts, deals with the request's earlier files, and saves the data package. */
async function deliver(
  library: FolderLibrary,
  publication: Publication,
  { parts, census, drafts }: { parts: Written[]; census: Census; drafts: Drafts },
): Promise<Published> {
  const { table, folder, request, shortfalls } = publication;
  const { platformKey } = table.platform;
  const series = library.catalog.series(platformKey);
  const nameNow = (name: string): string =>
    (series.find((each) => each.name === name) ?? series.find((each) => each.formerNames.includes(name)))
      ?.name ?? name;
  // Means and a choice of flags have no rows for what is excluded, and that is no loss.
  const omitsExcluded = request.mean !== null || request.qartod !== null;
  const isExpected = (tally: Tally): boolean =>
    !omitsExcluded ||
    !series.some(
      ({ name, exclusions }) =>
        tally.names.map(nameNow).includes(name) &&
        clipRanges(exclusions, periodOf(tally, request)).length > 0,
    );

  const dataPackage = await library.dataPackage.open();
  const values = parts.reduce((sum, part) => sum + part.values, 0);
  const report = publication.report();
  const identity = identityOf(publication.provenance, platformKey, request);
  const earlier = deliveriesOf(publication.provenance, dataPackage.resourcesOf(platformKey), identity);
  const names = partNames(publication.stem, 1, parts.length, FILE_FORMATS[request.format].extension);
  const counts = census.record();
  const entriesOf = (files: string[], notes: string[], replaced: Succession['replaced']): Resource[] =>
    parts.map((part, index) =>
      describeFile(publication, files[index] ?? '', part, {
        request: identity,
        lake: publication.lake,
        notes: [...report.notes, ...notes],
        series: report.series,
        // These describe the whole download, so only its first part has them.
        ...(index === 0 && { counts, replaced }),
      }),
    );
  // A file that cannot be listed must not be named, nor take an earlier one's place.
  await dataPackage.requireRoom(entriesOf(names, [], []));
  const { twin, outgrown, isOutdone, gone, replaced, notes } = await makeWay(earlier, {
    folder,
    parts,
    names,
    values,
    hasShortfalls: shortfalls.length > 0,
    hasHoles: publication.stem === asIncomplete(publication.stem),
    // Under the provider's flags, an exclusion changes only means.
    isOutdated: (old) =>
      (!request.providerFlags || request.mean !== null) && addsExclusions(report.series, old),
    lackOf: (contents) =>
      talliesOf(contents)
        .map((tallies) => census.lackOf(tallies.filter(isExpected), nameNow))
        .reduce((most, lack) => (lack.count > most.count ? lack : most)),
  });

  notes.push(...describeOverlaps(dataPackage, publication));

  if (twin?.isWhole && shortfalls.length > 0) {
    await dataPackage.save([], gone, drafts);
    return { files: twin.parts.map(({ path }) => path), values, notes };
  }

  const own = earlier.flatMap((each) => (each.isFromOtherServer ? [] : each.parts.map(({ path }) => path)));
  const others = new Set(dataPackage.listed.map(({ path }) => path));
  for (const path of own) others.delete(path);
  const stem = isOutdone ? asIncomplete(publication.stem) : publication.stem;
  const files = await nameDrafts({ ...publication, stem }, parts, others, outgrown);
  if (twin) gone.push(...(await removeTwin(folder, twin, files)));

  await dataPackage.save(entriesOf(files, notes, replaced), gone, drafts);
  return { files, values, notes };
}

/** The time that a tally's rows stand for. A month's or a year's mean is counted on its first day. */
function periodOf({ start, end }: Tally, { mean }: FileRequest): TimeRange {
  return { start, end: mean ? Math.max(end, intervalAt(start, mean).end) : end };
}

async function writeDrafts(
  table: Table,
  { request, provenance }: Publication,
  drafts: Drafts,
): Promise<Written[]> {
  const { format, layout } = request;
  return finishDrafts(
    await FILE_FORMATS[format].write(table, { layout, provenance, openPart: drafts.open }),
    drafts,
  );
}

export async function finishDrafts(parts: readonly Part[], drafts: Drafts): Promise<Written[]> {
  const paths = await drafts.finish();
  return Promise.all(
    parts.map(async (part, index): Promise<Written> => {
      const draft = paths[index] ?? '';
      return { ...part, ...(await factsOf(draft)), draft };
    }),
  );
}

/**
 * Gives the drafts the first names that are free. An existing file with identical content is kept in place of
 * its draft, unless it is listed for some other download.
 */
async function nameDrafts(
  { folder, stem, request }: Publication,
  parts: readonly Written[],
  listedForOthers: ReadonlySet<unknown>,
  outgrown: string | null,
): Promise<string[]> {
  for (let copy = 1; ; copy++) {
    const names = partNames(stem, copy, parts.length, FILE_FORMATS[request.format].extension);
    const places = await Promise.all(
      parts.map(async (part, index) => {
        const path = join(folder, names[index] ?? '');
        const isFree = !existsSync(path) || names[index] === outgrown;
        const isOwn = !isFree && !listedForOthers.has(names[index]) && (await hasContent(path, part));
        return { part, path, isFree, isOwn };
      }),
    );
    if (!places.every(({ isFree, isOwn }) => isFree || isOwn)) continue;
    for (const { part, path, isFree } of places) if (isFree) await renameOver(part.draft, path);
    return names;
  }
}

export function describeFile(
  publication: Publication,
  name: string,
  part: Written,
  details: object,
): Resource {
  const { table, request, provenance, retrievedAt, shortfalls } = publication;
  const { extension, mediaType } = FILE_FORMATS[request.format];
  const { title, source, provider, institution, license, citation, command, isSimulated } = provenance;
  const excelTime = request.format === 'excel-csv' ? { format: '%Y-%m-%d %H:%M:%S' } : {};
  const fields = part.fields?.map((field) =>
    field.type === 'datetime' ? { ...field, ...excelTime } : field,
  );
  return {
    name: name.toLowerCase(),
    path: name,
    title,
    format: extension,
    mediatype: mediaType,
    ...(extension === 'csv' && { profile: 'tabular-data-resource', encoding: 'utf-8' }),
    bytes: part.bytes,
    hash: part.hash,
    sources: [isWebAddress(source) ? { title: institution ?? provider, path: source } : { title: source }],
    licenses: [{ name: 'other', title: license }],
    citation,
    ...(fields && { schema: { fields, missingValues: [''] } }),
    seiche: {
      version: VERSION,
      simulated: isSimulated,
      retrieved_utc: formatUtc(retrievedAt),
      command,
      servers: provenance.servers,
      shortfalls,
      first_utc: formatUtc(table.start),
      rows: part.rows,
      values: part.values,
      ...details,
    },
  };
}
