import { json, type Reply } from '../reply.ts';

const REASONS = { 400: 'Bad Request: Query error', 404: 'Not Found', 413: 'Payload Too Large' };

/** One of ERDDAP's own errors, which are plain text whatever type was asked for. */
export class Refusal extends Error {
  readonly reply: Reply;

  constructor(status: keyof typeof REASONS, detail: string) {
    super(`${REASONS[status]}: ${detail}`);
    const body = `Error {\n    code=${status};\n    message=${JSON.stringify(this.message)};\n}\n`;
    this.reply = { status, type: 'text/plain;charset=UTF-8', body };
  }
}

export function noRows(reason = 'nRows = 0'): Refusal {
  return new Refusal(404, `Your query produced no matching results. (${reason})`);
}

export interface Column<Row> {
  name: string;
  type: 'double' | 'int' | 'String';
  attributes: Record<string, string>;
  read: (row: Row) => number | string | null;
}

/** An info page declares times as numbers in this unit, but a table gives them as text. */
export const EPOCH_SECONDS = 'seconds since 1970-01-01T00:00:00Z';

export function tableReply<Row>(columns: readonly Column<Row>[], rows: readonly Row[]): Reply {
  const isTime = ({ attributes }: Column<Row>): boolean => attributes.units === EPOCH_SECONDS;
  return json({
    table: {
      columnNames: columns.map(({ name }) => name),
      columnTypes: columns.map((column) => (isTime(column) ? 'String' : column.type)),
      columnUnits: columns.map((column) => (isTime(column) ? 'UTC' : (column.attributes.units ?? null))),
      rows: rows.map((row) => columns.map(({ read }) => read(row))),
    },
  });
}
