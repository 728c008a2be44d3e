import { rename } from 'node:fs/promises';
import { join } from 'node:path';
import type { FileRequest } from '#shared/downloads.ts';
import { formatUtc } from '#shared/time.ts';
import type { Core } from '../core.ts';
import { VERSION } from '../system/version.ts';
import { DataPackage, type Resource } from './data-package.ts';
import { Drafts, factsOf, type FileFacts } from './drafts.ts';
import type { Part, Provenance } from './formats/format.ts';
import { FILE_FORMATS } from './formats/formats.ts';
import type { Table } from './table/table.ts';

export interface Publication {
  table: Table;
  folder: string;
  /** The name, before any part number and the extension. */
  stem: string;
  request: FileRequest;
  provenance: Provenance;
  retrievedAt: number;
  shortfalls: string[];
  /** What is known only once the table has been read. It is called after writing. */
  report: () => { notes: string[]; series: object[] };
  signal: AbortSignal;
}

export interface Published {
  files: string[];
  values: number;
  /** Of the folder, beyond those of the publication. */
  shortfalls: string[];
  notes: string[];
}

type Written = Part & FileFacts & { draft: string };

/** Writes a table into a download folder and lists it in the folder's data package. */
export function publish(core: Core, publication: Publication): Promise<Published> {
  const { table, folder, stem, request, provenance, shortfalls, signal } = publication;
  const { extension, write } = FILE_FORMATS[request.format];
  const identity = identityOf(core, publication);

  return Drafts.in(folder, core.lockFolder, signal, async (drafts) => {
    const dataPackage = new DataPackage(folder);
    const parts = await write(table, { layout: request.layout, provenance, openPart: drafts.open });
    const paths = await drafts.finish();
    const written = await Promise.all(
      parts.map(async (part, index): Promise<Written> => {
        const draft = paths[index] ?? '';
        return { ...part, ...(await factsOf(draft)), draft };
      }),
    );

    for (let copy = 1; ; copy++) {
      const named = written.map((part, index) => {
        const name = [stem, copy > 1 && copy, written.length > 1 && `part${index + 1}`]
          .filter(Boolean)
          .join('_');
        return { part, name: `${name}.${extension}` };
      });
      const areFree = await Promise.all(
        named.map(({ name, part }) => dataPackage.mayWrite(name, part.hash, identity)),
      );
      if (!areFree.every(Boolean)) continue;

      for (const { name, part } of named) await rename(part.draft, join(folder, name));
      const files = named.map(({ name }) => name);
      await dataPackage.setAsideSuperseded({
        files,
        request: identity,
        start: table.start,
        isWhole: shortfalls.length === 0,
      });
      await dataPackage.add(
        named.map(({ name, part }) => describe(core, publication, name, part)),
        drafts,
      );
      return { files, values: parts.reduce((sum, { values }) => sum + values, 0), shortfalls: [], notes: [] };
    }
  });
}

/** What makes two downloads the same one. */
function identityOf({ isSimulated }: Core, { table, request }: Publication): object {
  const { parameters, from, to, months, qartod, mean, format, layout, units } = request;
  return {
    obs_dataset_id: table.platform.datasetId,
    simulated: isSimulated,
    parameters,
    from,
    to,
    months,
    qartod,
    mean,
    format,
    layout,
    units,
    // Left out unless set, as in entries from before there were such options.
    ...(request.includeFailed && { include_failed: true }),
    ...(request.providerFlags && { provider_flags: true }),
  };
}

function describe(core: Core, publication: Publication, name: string, part: Written): Resource {
  const { table, request, provenance, retrievedAt, shortfalls } = publication;
  const { extension, mediaType } = FILE_FORMATS[request.format];
  const { title, source, institution, license, citation, command, isSimulated } = provenance;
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
    sources: [
      isSimulated
        ? { title: source }
        : { title: institution ?? 'Great Lakes Observing System', path: source },
    ],
    licenses: [{ name: 'other', title: license }],
    citation,
    ...(fields && { schema: { fields, missingValues: [''] } }),
    seiche: {
      version: VERSION,
      simulated: isSimulated,
      retrieved_utc: formatUtc(retrievedAt),
      command,
      request: identityOf(core, publication),
      shortfalls,
      first_utc: formatUtc(table.start),
      rows: part.rows,
      values: part.values,
      ...publication.report(),
    },
  };
}
