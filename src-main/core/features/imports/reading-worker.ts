// Reads a file on a thread, while the core stores what has been read.
import type { MessagePort } from 'node:worker_threads';
import type { Question, TableChoices, Tally } from '#shared/domain/imports.ts';
import { sendParts } from '#core/base/relay.ts';
import { openTable } from './table/open-table.ts';
import { TableReader } from './table/read-table.ts';

/** A wider table comes a block at a time, to bound a batch's memory. */
const MOST_NARROW_COLUMNS = 20;
const BLOCKS_PER_BATCH = 8;

/** Sends the file's batches to the port, unless it leaves a question open. */
export async function readBatches(
  path: string,
  choices: TableChoices,
  { horizon, blockRows }: { horizon: number; blockRows: number },
  port: MessagePort,
): Promise<{ tally: Tally } | { questions: Question[] }> {
  const table = await openTable(path, choices);
  if (table.questions.length > 0) return { questions: table.questions };
  const batchRows = blockRows * (table.columns.length > MOST_NARROW_COLUMNS ? 1 : BLOCKS_PER_BATCH);
  const reader = new TableReader(table, { horizon, batchRows });
  await sendParts(port, reader.batches());
  return { tally: reader.tally() };
}
