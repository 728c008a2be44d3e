import { z } from 'zod';
import { SeicheError } from '#shared/errors.ts';
import { MINUTE } from '#shared/time.ts';
import { parseJson, PassingError, retryAfterOf, type Reply } from '../http/exchange.ts';

export interface ErddapTable {
  columnNames: string[];
  columnUnits?: (string | null)[] | undefined;
  rows: unknown[][];
}

const tableSchema = z.object({
  table: z.object({
    columnNames: z.array(z.string()),
    columnUnits: z.array(z.string().nullable()).optional(),
    // Not row by row, which would copy half a million cells.
    rows: z.custom<unknown[][]>((rows) => Array.isArray(rows) && rows.every(Array.isArray)),
  }),
});

const MAX_QUOTE_LENGTH = 500;

/** The table, or null for "no rows". Nothing else that goes wrong is ever taken for an empty answer. */
export function readReply(reply: Reply): ErddapTable | null {
  const { status, text } = reply;
  // Old servers say it with a 500.
  if ((status === 404 || status === 500) && text.includes('produced no matching results')) return null;
  if (status !== 200) throw errorOf(reply);

  const table = tableSchema.safeParse(parseJson(text, 'archive')).data?.table;
  if (table?.rows.every((row) => row.length === table.columnNames.length)) return table;
  throw new SeicheError('portal-bad-reply', "The archive's reply is not an ERDDAP table.");
}

function errorOf(reply: Reply): SeicheError {
  const { status, text } = reply;
  const said = messageIn(text);
  const detail = said ? `HTTP ${status}: ${said}` : `HTTP ${status}`;

  if (status === 403 && /blacklist/i.test(text)) {
    return new SeicheError('archive-blocked', `The archive has blocked this computer's address (${detail}).`);
  }
  if (text.includes('Currently unknown datasetID')) {
    return new SeicheError(
      'archive-missing',
      `The archive does not have this dataset at present (${detail}).`,
    );
  }
  if (status === 413)
    return new SeicheError('portal-too-large', `The archive found the request too large (${detail}).`);
  if (status === 408 || status === 504)
    return new SeicheError('portal-timeout', `The archive took too long (${detail}).`);
  if (/Query error|Unrecognized variable/.test(text)) {
    return new SeicheError('archive-bad-query', `The archive did not understand the request (${detail}).`);
  }
  if (status === 429 || status === 404 || status >= 500) {
    const wait = retryAfterOf(reply) || (/wait a minute/i.test(text) ? MINUTE : 0);
    return new PassingError(
      'portal-failed',
      `The archive ${status === 429 ? 'is busy' : 'had an error'} (${detail}).`,
      wait,
    );
  }
  return new SeicheError('portal-refused', `The archive refused the request (${detail}).`);
}

/** ERDDAP's own errors hold a quoted message; a proxy's web page holds nothing worth repeating. */
function messageIn(text: string): string {
  const quoted =
    /^Error \{\s*code=\d+;\s*message="(.*)";/s.exec(text.slice(0, 10 * MAX_QUOTE_LENGTH))?.[1] ?? '';
  return quoted
    .replace(/\\n|\s+/g, ' ')
    .replace(/\\(.)/g, '$1')
    .slice(0, MAX_QUOTE_LENGTH);
}
