// Buoy 45004, the one long real record.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { asyncBufferFromFile, parquetReadObjects } from 'hyparquet';
import { NetCDFReader } from 'netcdfjs';
import { expect } from 'vitest';
import { replayFlags } from './replay.ts';

export const VALUES = 1_347_353;

export const downloadArguments = (
  replay,
  folder,
  { from = '2002-01-01', to = '2023-12-31', out = join(folder, 'out') } = {},
) => [
  ...`download 45004 --from ${from} --to ${to} --units canonical`.split(' '),
  ...['--out', out, '--data-dir', folder, ...replayFlags(replay)],
];

const bare = (header) => header.replace(/ \(.*\)$/, '');
const isValueColumn = (header) => / \(.*\)$/.test(header);

async function readValues(paths, take) {
  for (const path of paths) {
    if (path.endsWith('.nc')) {
      const file = new NetCDFReader(readFileSync(path));
      const times = file.getDataVariable('time');
      for (const { name, attributes } of file.variables) {
        if (!file.dataVariableExists(`${name}_qartod`)) continue;
        const fill = attributes.find((attribute) => attribute.name === '_FillValue').value;
        file
          .getDataVariable(name)
          .forEach((value, row) => Object.is(value, fill) || take(name, times[row], value));
      }
    } else if (path.endsWith('.parquet')) {
      const file = await asyncBufferFromFile(path);
      const rows = await parquetReadObjects({
        file,
        ...(path.includes('_long') && { columns: ['time_utc', 'parameter', 'value'] }),
      });
      const headers = Object.keys(rows[0]).filter(isValueColumn);
      for (const row of rows) {
        if ('value' in row) take(row.parameter, row.time_utc.getTime(), row.value);
        for (const header of headers)
          if (row[header] !== null) take(bare(header), row.time_utc.getTime(), row[header]);
      }
    } else {
      const [headers, ...rows] = readFileSync(path, 'utf8').trimEnd().split(/\r?\n/);
      const names = headers.split(',').map((header) => (isValueColumn(header) ? bare(header) : null));
      for (const line of rows) {
        const cells = line.split(',');
        const time = Date.parse(cells[0].replace(/ (.*)/, 'T$1Z'));
        if (path.includes('_long')) take(cells[5], time, Number(cells[8]));
        names.forEach(
          (name, column) => name && cells[column] !== '' && take(name, time, Number(cells[column])),
        );
      }
    }
  }
}

/** Every value of the record, once, at its time and in order, and nothing else. */
export async function expectWholeRecord(replay, paths) {
  const { rows, parameters } = replay.data.tables.get(9004);
  const cursors = new Map(
    parameters.map(({ parameter_name }, index) => [parameter_name, { column: index + 1, row: -1 }]),
  );
  let count = 0;
  await readValues(paths, (name, time, value) => {
    const cursor = cursors.get(name);
    do cursor.row++;
    while (rows[cursor.row][cursor.column] === null);
    const row = rows[cursor.row];
    if (time !== row[0] * 1000 || value !== row[cursor.column])
      expect([name, time, value]).toEqual([name, row[0] * 1000, row[cursor.column]]);
    count++;
  });
  expect(count).toBe(VALUES);
}
