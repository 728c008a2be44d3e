import type { FileHandle } from 'node:fs/promises';
import type { Layout } from '#shared/domain/downloads.ts';
import type { Table } from '../table/table.ts';
import type { Field } from './fields.ts';

/** What a file can say of itself, where its format has room. */
export interface Provenance {
  title: string;
  source: string;
  /** The name of the source that the platform belongs to. */
  provider: string;
  institution: string | null;
  license: string;
  citation: string;
  command: string;
  /** A line for each period that the user has excluded from the file's series. */
  exclusions?: string;
  isSimulated: boolean;
  /** By service. Null for the demo, whose address changes at every start. */
  servers: Record<string, string | null> | null;
}

/** An imported platform's `source` is the names of its files, and the demo's is a sentence. */
export function isWebAddress(source: string): boolean {
  return /^https?:\/\//.test(source);
}

export interface WriteContext {
  layout: Layout;
  provenance: Provenance;
  /** Opens the next, empty file. The caller closes, names and, after a failure, removes it. */
  openPart: () => Promise<FileHandle>;
}

/** What went into one file. `fields` is null for a format that is not a table. */
export interface Part {
  fields: Field[] | null;
  rows: number;
  values: number;
}

/** Streams a table that has at least one row, and resolves with a `Part` for each file that it opened. */
export type FormatWriter = (table: Table, context: WriteContext) => Promise<Part[]>;
