import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';

export const ROOT = join(import.meta.dirname, '../..');

/** With a space and an accent, as many users' folders have. */
export function makeFolder() {
  return mkdtempSync(join(tmpdir(), 'seiche tést-'));
}

/** With no filter, Node 22 for Windows crashes on a path that has an accent. */
export function copyFolder(from, to) {
  cpSync(from, to, { recursive: true, filter: () => true });
}

export function removeFolder(folder) {
  rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
}

/** By someone else's parser, which also insists on the same number of cells in every row. */
export function readCsv(path): Record<string, string>[] {
  return parse(readFileSync(path), { columns: true });
}

/** Either layout as sorted `name time value` lines. */
export function valuesIn(path) {
  const lines = readCsv(path).flatMap((row) => {
    if ('value' in row) return [`${row.parameter} ${row.time_utc} ${row.value}`];
    return Object.entries(row)
      .slice(3)
      .filter(([header, cell]) => cell !== '' && !/_(qartod|depth_m)$/.test(header))
      .map(([header, cell]) => `${header.replace(/ \(.*\)$/, '')} ${row.time_utc} ${cell}`);
  });
  return lines.sort();
}

export const resourcesIn = (folder) =>
  JSON.parse(readFileSync(join(folder, 'datapackage.json'), 'utf8')).resources;
