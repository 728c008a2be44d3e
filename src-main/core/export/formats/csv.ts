import type { FileHandle } from 'node:fs/promises';
import type { Layout } from '#shared/domain/downloads.ts';
import { obsDatasetIdOf } from '#shared/domain/platform-key.ts';
import { awaitedLater } from '#core/base/awaited-later.ts';
import { buffersIn, freeBuffersIn } from '#core/base/buffers.ts';
import { tasksOfAnySize } from '#core/base/workers.ts';
import { rowsPerBatch, type Table } from '../table/table.ts';
import { textCell } from './csv-text.ts';
import { printRows, type Dialect, type LineForm, type Passage } from './csv-worker.ts';
import { fieldsOf, type Field } from './fields.ts';
import type { FormatWriter, Part } from './format.ts';

export const PLAIN: Dialect = {
  preamble: '',
  lineEnd: '\n',
  timeSeparator: 'T',
  timeSuffix: 'Z',
  maxLines: Infinity,
};

/** Excel needs the byte order mark to read UTF-8, and takes an ISO time with T or Z for text. */
export const EXCEL: Dialect = {
  preamble: '\ufeff',
  lineEnd: '\r\n',
  timeSeparator: ' ',
  timeSuffix: '',
  maxLines: 1_048_576,
};

/** Fewer are printed sooner than a thread would start and warm up. */
const LEAST_VALUES_FOR_WORKER = 600_000;
const runTask = tasksOfAnySize(import.meta.dirname, 'csv-worker', { printRows });

export function csvWriter(dialect: Dialect): FormatWriter {
  return async (table, { layout, openPart }) => {
    const fields = fieldsOf(table, layout);
    const parts: Part[] = [];
    const startPart = async (): Promise<{ file: FileHandle; part: Part }> => {
      const [file, part] = [await openPart(), { fields, rows: 0, values: 0 }];
      parts.push(part);
      await file.writeFile(headerOf(fields, dialect));
      return { file, part };
    };
    let current = await startPart();
    await writeLines(table, formOf(table, layout, dialect), async ({ startsFile, bytes, lines, values }) => {
      if (startsFile) current = await startPart();
      await current.file.writeFile(bytes);
      current.part.rows += lines;
      current.part.values += values;
    });
    return parts;
  };
}

/**
 * Several platforms, one after another under one header. Resolves with how many values it wrote.
 * `isMarked` adds the column `simulated`.
 */
export async function writeLongCsv(
  tables: readonly Table[],
  file: FileHandle,
  { isMarked = false } = {},
): Promise<number> {
  const endingIn = (cell: string): Dialect => (isMarked ? { ...PLAIN, lineEnd: `,${cell}\n` } : PLAIN);
  let written = 0;
  for (const table of tables) {
    if (table === tables[0]) await file.writeFile(headerOf(fieldsOf(table, 'long'), endingIn('simulated')));
    await writeLines(table, formOf(table, 'long', endingIn('true')), async ({ bytes, values }) => {
      await file.writeFile(bytes);
      written += values;
    });
  }
  return written;
}

function headerOf(fields: readonly Field[], { preamble, lineEnd }: Dialect): string {
  return preamble + fields.map(({ name }) => textCell(name)).join(',') + lineEnd;
}

/** Each batch is printed while the one before it is written and the one after it is read. */
async function writeLines(
  table: Table,
  form: LineForm,
  write: (passage: Passage) => Promise<void>,
): Promise<void> {
  const writeAll = async (passages: Passage[]): Promise<void> => {
    for (const passage of passages) await write(passage);
    freeBuffersIn(passages);
  };
  let [printing, writing] = [Promise.resolve<Passage[]>([]), Promise.resolve()];
  let linesInFile = 0;
  try {
    for await (const batch of table.batches()) {
      const printed = await printing;
      for (const { startsFile, lines } of printed) linesInFile = startsFile ? lines : linesInFile + lines;
      // `mostValues` counts stored values, and their means may still fit in one batch.
      const isOnlyBatch = printed.length === 0 && batch.times.length < rowsPerBatch(batch.cells.length);
      const isSmall = isOnlyBatch || table.mostValues < LEAST_VALUES_FOR_WORKER;
      printing = awaitedLater(
        runTask('printRows', [batch, form, linesInFile], { isSmall, transfer: buffersIn(batch) }),
      );
      await writing;
      writing = awaitedLater(writeAll(printed));
    }
  } finally {
    // After a failure too, or a part might be opened once the drafts have been cleared away.
    await writing;
  }
  await writeAll(await printing);
}

function formOf({ platform, columns }: Table, layout: Layout, dialect: Dialect): LineForm {
  if (layout === 'wide')
    return { layout, dialect, hasDepth: columns.map(({ depthKind }) => depthKind !== null) };
  return {
    layout,
    dialect,
    platform: `,${textCell(platform.id)},${obsDatasetIdOf(platform.platformKey) ?? ''}`,
    columns: columns.map(({ series, unit }) => ({
      names: `,${textCell(series.name)},${textCell(series.standardName ?? '')}`,
      unit: `,${textCell(unit.symbol)}`,
    })),
  };
}
