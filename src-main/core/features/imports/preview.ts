import type { Preview, TableChoices } from '#shared/domain/imports.ts';
import { at } from '#core/model/points.ts';
import { openTable } from './table/open-table.ts';
import { TableReader } from './table/read-table.ts';

const FIRST_ROWS = 5;
const BATCH_ROWS = 4096;

/** What Seiche understands of a file, from about its first `mostRows` rows. Nothing is stored. */
export async function previewFile(
  path: string,
  choices: TableChoices,
  { horizon, mostRows }: { horizon: number; mostRows: number },
): Promise<Preview> {
  const table = await openTable(path, choices);
  const { questions, zone, zoneOrigin, dateOrder, decimalMark, sample, time } = table;
  // Skipped columns are read too, so that the user sees what they are skipping.
  const columns = table.columns.map((column) => ({ ...column, isSkipped: false }));
  const reader = new TableReader({ ...table, columns }, { horizon, batchRows: BATCH_ROWS });
  const hasValues = columns.map(() => false);
  let [firstRows, rows, isWhole]: [Preview['firstRows'], number, boolean] = [[], 0, true];

  for await (const batch of reader.batches()) {
    if (rows >= mostRows) isWhole = false;
    if (!isWhole) break;
    batch.columns.forEach(
      ({ values }, index) => (hasValues[index] ||= values.some((value) => !Number.isNaN(value))),
    );
    if (rows === 0)
      firstRows = [...batch.times.subarray(0, FIRST_ROWS)].map((utc, row) => ({
        written: time.indexes.map((index) => sample[row]?.[index]?.trim()).join(' '),
        time: utc,
        values: batch.columns.map(({ values }) => (Number.isNaN(at(values, row)) ? null : at(values, row))),
      }));
    rows += batch.times.length;
  }

  const isShown = (_: unknown, index: number): boolean => hasValues[index] === true;
  return {
    ...reader.tally(),
    questions,
    zone,
    zoneOrigin,
    dateOrder,
    decimalMark,
    columns: table.columns
      .filter(isShown)
      .map(({ heading, name, title, standardName, unit, depth, isSkipped }) => ({
        heading,
        name,
        title,
        standardName,
        unit,
        depth,
        isSkipped,
      })),
    unused: [
      ...table.unused,
      ...columns.filter((_, index) => !hasValues[index]).map(({ heading }) => heading),
    ],
    firstRows: firstRows.map((row) => ({ ...row, values: row.values.filter(isShown) })),
    isWhole,
  };
}
