// Buoy 45004, the one long real record.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import * as fc from 'fast-check';
import { asyncBufferFromFile, parquetReadObjects } from 'hyparquet';
import { NetCDFReader } from 'netcdfjs';
import { expect } from 'vitest';
import { tempFolder } from './core.ts';
import { seiche, startSeiche } from './processes.ts';
import { replayFlags } from './replay.ts';

export const VALUES = 1_347_353;

export const downloadArguments = (replay, folder) => [
  ...'download 45004 --from 2002-01-01 --to 2023-12-31 --units canonical'.split(' '),
  ...['--out', join(folder, 'out'), '--data-dir', folder, ...replayFlags(replay)],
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

/** Kills the download at seeded moments, each time from an empty folder, and runs the same command again. */
export async function expectToSurviveKills(replay, kills, format = 'csv') {
  const argumentsFor = (folder) => [...downloadArguments(replay, folder), '--format', format];
  await seiche(argumentsFor(tempFolder()));
  const startedAt = performance.now();
  await seiche(argumentsFor(tempFolder()));
  const duration = performance.now() - startedAt;

  for (const [index, jitter] of (await fc.sample(fc.noBias(fc.nat(999)), { numRuns: kills })).entries()) {
    const folder = tempFolder();
    const out = join(folder, 'out');
    const filesIn = () =>
      readdirSync(folder).flatMap((name) => (name === 'out' ? readdirSync(out).sort() : []));
    const { child, ended } = startSeiche(argumentsFor(folder));
    await sleep((duration * (index + jitter / 1000)) / kills);
    child.kill('SIGKILL');
    await ended;
    const survivor = filesIn().find((name) => name.startsWith('45004'));
    if (survivor) await expectWholeRecord(replay, [join(out, survivor)]);

    const { code, stdout } = await seiche(argumentsFor(folder));
    expect(code).toBe(0);
    await expectWholeRecord(replay, [stdout.trim()]);
    expect(filesIn()).toEqual([
      expect.stringMatching(/^45004_obs_9004_2002-01-01_2023-12-31\.\w+$/),
      'datapackage.json',
    ]);
    for (const name of ['library.sqlite', 'profile.sqlite']) {
      const database = new Sqlite(join(folder, name));
      expect(database.pragma('integrity_check', { simple: true })).toBe('ok');
      database.close();
    }
  }
}
