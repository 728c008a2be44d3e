import type { CsvLayout } from '#shared/csv-layouts.ts';
import { CSV_FORMATS, type Field } from './csv-formats.ts';
import { textCell } from './csv-text.ts';
import type { Table } from './table.ts';
import { writeWholeFile, type FileFacts } from './whole-file.ts';

export interface WrittenCsv extends FileFacts {
  fields: Field[];
  rows: number;
  values: number;
}

/** Small enough that other calls get a turn between chunks. */
const CHUNK_LENGTH = 256 * 1024;

export async function writeCsv(path: string, table: Table, layout: CsvLayout): Promise<WrittenCsv> {
  const { fields, linesOf } = CSV_FORMATS[layout](table);
  const counts = { rows: 0, values: 0 };

  function* chunks(): Generator<string> {
    let chunk = `${fields.map((field) => textCell(field.name)).join(',')}\n`;
    for (const row of table.rows()) {
      for (const cell of row.cells) if (cell) counts.values++;
      for (const line of linesOf(row)) {
        chunk += `${line}\n`;
        counts.rows++;
      }
      if (chunk.length >= CHUNK_LENGTH) {
        yield chunk;
        chunk = '';
      }
    }
    yield chunk;
  }
  const facts = await writeWholeFile(path, chunks());
  return { ...facts, ...counts, fields };
}

export function isEmpty(table: Table): boolean {
  return table.rows().next().done === true;
}
