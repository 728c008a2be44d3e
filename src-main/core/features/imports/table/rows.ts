// A file as rows of text cells, a run at a time, whether it is delimited text or a workbook.
import { open, readFile } from 'node:fs/promises';
import { setImmediate } from 'node:timers/promises';
import iconv from 'iconv-lite';
import { hasCode, SeicheError } from '#shared/domain/errors.ts';
import { IMPORT_LIMITS, isWorkbook, sizeRefusal } from '#shared/domain/imports.ts';
import { KIBIBYTE, MEBIBYTE } from '#core/base/limits.ts';
import { encodingOf } from '#core/base/text-encoding.ts';
import { workerTasks } from '#core/base/workers.ts';
import { markIfCut, splitter } from './split-text.ts';
import type * as workbook from './workbook-worker.ts';

const inWorker = workerTasks<typeof workbook>(import.meta.dirname, 'workbook-worker');

export type Row = readonly string[];

/** One way to see a file as a table: a sheet of a workbook, or text split at one separator. */
export interface Sheet {
  /** Null in text. */
  name: string | null;
  separator: string | null;
  /** The first rows, which have the header if any do. */
  head: readonly Row[];
  /** All the rows, from the first. */
  read: () => AsyncIterable<readonly Row[]> | Iterable<readonly Row[]>;
}

/** A space stands for any run of spaces. It comes last, since the other tables have spaces too. */
const SEPARATORS = [',', ';', '\t', '|', ' '];
const HEAD = { bytes: 512 * KIBIBYTE, rows: 1200 };
/** A short run's cells are garbage before the collector has had to move them. */
const RUN = { bytes: 16 * KIBIBYTE, rows: 2000 };
const LONGEST_ROW = MEBIBYTE;
const OLD_EXCEL = 'd0cf11e0';

export function unreadable(cause: string): SeicheError {
  return new SeicheError('file-failed', cause);
}

/** Without `mendsQuotes`, a quoted cell may run over lines that look like rows. */
export async function openSheets(path: string, { mendsQuotes = true } = {}): Promise<Sheet[]> {
  const { start, size } = await readStart(path);
  if (size === 0) throw unreadable('It is empty.');
  if (start.toString('hex', 0, 4) === OLD_EXCEL)
    throw unreadable('It is an old or password-protected Excel workbook. Save it as .xlsx or CSV.');
  checkSize(size, isWorkbook(start));
  return isWorkbook(start)
    ? workbookSheets(await readFile(path))
    : textSheets(path, start, size, mendsQuotes);
}

async function readStart(path: string): Promise<{ start: Buffer; size: number }> {
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(HEAD.bytes), 0, HEAD.bytes, 0);
    return { start: buffer.subarray(0, bytesRead), size: (await file.stat()).size };
  } finally {
    await file.close();
  }
}

function checkSize(bytes: number, isOfWorkbook: boolean): void {
  const refusal = sizeRefusal(bytes, isOfWorkbook);
  if (refusal !== null) throw new SeicheError('too-large', refusal);
}

function textSheets(path: string, start: Buffer, size: number, mendsQuotes: boolean): Sheet[] {
  const encoding = encodingOf(start);
  const opening = iconv.decode(start, encoding);
  if (opening.slice(0, KIBIBYTE).split('\0').length > 8)
    throw unreadable("It is not text or an .xlsx workbook. Export it as CSV with the logger's program.");
  const newline = opening.includes('\n') ? '\n' : '\r';
  const lines = opening.split(newline, HEAD.rows + 1);
  if (size > start.length || lines.length > HEAD.rows) lines.pop();
  if (lines.length === 0)
    throw unreadable(`Line 1 is too long to be the headings of at most ${IMPORT_LIMITS.columns} columns.`);

  return SEPARATORS.map((separator) => ({
    name: null,
    separator,
    head: splitter(separator, newline, mendsQuotes)(lines.join(newline), true).rows,
    async *read() {
      const [decoder, split] = [iconv.getDecoder(encoding), splitter(separator, newline, mendsQuotes)];
      let [rest, count, latest]: [string, number, string[][]] = ['', 0, []];
      for await (const bytes of piecesOf(path)) {
        const run = split(rest + decoder.write(bytes), false);
        [rest, count] = [run.rest, count + run.rows.length];
        if (rest.length > LONGEST_ROW)
          throw unreadable(`Line ${count + 1} has no end, or a quote that is never closed.`);
        latest = [...latest, ...run.rows.slice(-2)].slice(-2);
        yield run.rows;
      }
      yield split(rest, true).rows.map((row, index, { length }) =>
        index === length - 1 ? markIfCut(row, latest) : row,
      );
    },
  }));
}

/** All are views of one buffer. A stream's fresh buffers would pile up until a full collection. */
async function* piecesOf(path: string): AsyncGenerator<Buffer> {
  const [file, buffer] = [await open(path), Buffer.allocUnsafe(HEAD.bytes)];
  try {
    for (let length; (length = (await file.read(buffer, 0, buffer.length)).bytesRead) > 0;)
      for (let from = 0; from < length; from += RUN.bytes)
        yield buffer.subarray(from, Math.min(from + RUN.bytes, length));
  } finally {
    await file.close();
  }
}

async function workbookSheets(bytes: Buffer<ArrayBuffer>): Promise<Sheet[]> {
  const { unzipSync } = await import('fflate');
  const notWorkbook = (cause: unknown): SeicheError =>
    new SeicheError('file-failed', 'It is not an .xlsx workbook, or it is damaged.', { cause });
  let unpacked = 0;
  try {
    // With every entry filtered out, this reads only the sizes in the list of contents.
    unzipSync(bytes, {
      filter: ({ originalSize }) => {
        unpacked += originalSize;
        return false;
      },
    });
  } catch (cause) {
    throw notWorkbook(cause);
  }
  checkSize(unpacked, true);

  const sheets = await inWorker('packSheets', [bytes, RUN.rows]).catch((cause: unknown) =>
    Promise.reject(hasCode(cause, 'too-large') ? (cause as Error) : notWorkbook(cause)),
  );
  const unpack = (run = '[]'): Row[] => JSON.parse(run) as Row[];
  return sheets.map(({ name, runs }) => ({
    name,
    separator: null,
    head: unpack(runs[0]).slice(0, HEAD.rows),
    async *read() {
      for (const run of runs) yield unpack(await setImmediate(run));
    },
  }));
}
