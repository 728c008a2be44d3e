import { z } from 'zod';
import { SeicheError } from '#shared/domain/errors.ts';
import { IF_TYPED } from '#shared/text/length-check.ts';
import { MINUTE } from '#shared/time/time.ts';
import { buffersIn } from '#core/base/buffers.ts';
import { parseJson, RetryableError, textOf, type Reply } from '#core/base/http/exchange.ts';
import { detailOf, RateLimitedError, statusError } from '#core/base/http/statuses.ts';
import { KIBIBYTE } from '#core/base/limits.ts';
import { tasksOfAnySize } from '#core/base/workers.ts';
import { scanRows } from './scan-rows.ts';
import { scanReply } from './scan-worker.ts';

const tableSchema = z.object({
  table: z.object({
    columnNames: z.array(z.string()).min(1, IF_TYPED),
    columnUnits: z.array(z.string().nullable()).optional(),
    rows: z.array(z.array(z.unknown())),
  }),
});
export type ErddapTable = z.infer<typeof tableSchema>['table'];

/** A table of numbers and times, by column name. */
export type Columns = Map<string, { unit: string | null; cells: Float64Array }>;

const MAX_QUOTE_LENGTH = 500;
const ROWS_KEY = '"rows":';
/** A smaller reply is read sooner than a thread would start. */
const LEAST_BYTES_FOR_WORKER = 512 * KIBIBYTE;

const runTask = tasksOfAnySize(import.meta.dirname, 'scan-worker', { scanReply });

/** The table, or null for "no rows". Nothing else that goes wrong is ever taken for an empty answer. */
export function readTable(reply: Reply): ErddapTable | null {
  if (reply.status === 200) return parseTable(reply.bytes);
  // Old ERDDAP versions report "no rows" with status 500.
  if ([404, 500].includes(reply.status) && reply.bytes.includes('no matching results')) return null;
  throw errorOf(reply);
}

/** As `readTable`, for a reply that may be large. It uses up the reply's bytes. */
export async function readColumns(reply: Reply): Promise<Columns | null> {
  let { bytes } = reply;
  const head = reply.status === 200 ? headOf(bytes) : null;
  if (head) {
    const scanned = await runTask('scanReply', [bytes, head.rowsStart, head.columnNames.length], {
      isSmall: bytes.length < LEAST_BYTES_FOR_WORKER,
      transfer: buffersIn(bytes),
    });
    if ('columns' in scanned) return byName(head, scanned.columns);
    bytes = Buffer.from(scanned.unread);
  }
  // The full parser says what is wrong, or puts unusual JSON into the order that ERDDAP writes.
  const table = readTable({ ...reply, bytes });
  return table && columnsOf(table);
}

export function columnsOf(table: ErddapTable): Columns {
  const bytes = Buffer.from(`${JSON.stringify(table.rows)}}}`);
  return byName(table, scanRows(bytes, 0, table.columnNames.length) ?? notATable());
}

/** All that comes before the rows. Null unless that has the rest of the table. */
function headOf(bytes: Buffer): (ErddapTable & { rowsStart: number }) | null {
  const rowsStart = bytes.indexOf(ROWS_KEY) + ROWS_KEY.length;
  try {
    return { ...parseTable(Buffer.concat([bytes.subarray(0, rowsStart), Buffer.from('[]}}')])), rowsStart };
  } catch {
    return null;
  }
}

function byName({ columnNames, columnUnits }: ErddapTable, columns: readonly Float64Array[]): Columns {
  return new Map(
    columns.map((cells, index) => [columnNames[index] ?? '', { cells, unit: columnUnits?.[index] ?? null }]),
  );
}

function parseTable(bytes: Buffer): ErddapTable {
  return tableSchema.safeParse(parseJson({ bytes }, 'archive')).data?.table ?? notATable();
}

function notATable(): never {
  throw new SeicheError('bad-reply', "The archive's reply is not an ERDDAP table.");
}

function errorOf(reply: Reply): SeicheError {
  const { status } = reply;
  const text = textOf(reply);
  const said = messageIn(text);
  const detail = detailOf(reply, said);

  if (status === 403 && /blacklist/i.test(text)) {
    return new SeicheError('blocked', `The archive has blocked this computer's address (${detail}).`);
  }
  if (text.includes('Currently unknown datasetID')) {
    return new SeicheError(
      'dataset-missing',
      `The archive does not have this dataset at present (${detail}).`,
    );
  }
  if (status === 413 || text.includes('too much data'))
    return new RetryableError('too-large', `The archive found the request too large (${detail}).`);
  if (status === 408 || status === 504)
    return new SeicheError('timeout', `The archive took too long (${detail}).`);
  if (/Query error|Unrecognized variable/.test(text)) {
    return new SeicheError('bad-query', `The archive did not understand the request (${detail}).`);
  }
  // A proxy says 404 while the server behind it restarts.
  if (status === 404) return new RetryableError('server-failed', `The archive had an error (${detail}).`);
  const error = statusError(reply, 'archive', said);
  const isAskedToWait =
    error instanceof RetryableError && error.retryAfter === 0 && /wait a minute/i.test(text);
  if (!isAskedToWait) return error;
  return new (status === 429 ? RateLimitedError : RetryableError)(error.code, error.message, MINUTE);
}

/** ERDDAP's own errors hold a quoted message; a proxy's web page holds nothing worth repeating. */
function messageIn(text: string): string {
  const quoted =
    /^Error \{\s*code=\d+;\s*message="(.*)";/s.exec(text.slice(0, 10 * MAX_QUOTE_LENGTH))?.[1] ?? '';
  return quoted
    .replace(/\\(?:u([\da-f]{4})|(.))/gi, (_, code?: string, plain = '') =>
      code ? String.fromCharCode(parseInt(code, 16)) : String(plain).replace(/[nrt]/, ' '),
    )
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .slice(0, MAX_QUOTE_LENGTH)
    .toWellFormed();
}
