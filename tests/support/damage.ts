import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';

export const PAGE_SIZE = 4096;

export function rowsIn(file, sql) {
  const database = new Sqlite(file, { fileMustExist: true });
  try {
    return database.prepare(sql).all();
  } finally {
    database.close();
  }
}

/** Each page of a library with its kind, such as `blocks overflow`, and the rowids of the blocks that it stores. */
export function pagesOf(file) {
  const inTrees = rowsIn(file, 'SELECT name, path, pageno, pagetype, ncell FROM dbstat ORDER BY name, path');
  const rowids = rowsIn(file, 'SELECT rowid FROM blocks ORDER BY rowid').map(({ rowid }) => rowid);
  const pages = Array.from({ length: readFileSync(file).length / PAGE_SIZE }, (_, index) => ({
    number: index + 1,
    kind: index % 820 === 1 ? 'pointer map' : 'free',
    blocks: [],
  }));
  let leaf = [];
  for (const { name, path, pageno, pagetype, ncell } of inTrees) {
    const page = Object.assign(pages[pageno - 1], { kind: pageno === 1 ? 'first' : `${name} ${pagetype}` });
    if (page.kind === 'blocks leaf') page.blocks = leaf = rowids.splice(0, ncell);
    // The path of an overflow page ends with the number of its cell, and its place in the chain.
    if (page.kind === 'blocks overflow') page.blocks = [leaf[Number.parseInt(path.split('/').at(-1), 16)]];
  }
  return pages;
}

/** With no seed the page is zeroed. */
export function spoilPage(file, number, seed = null) {
  const noise =
    seed === null ? 0 : createHash('shake128', { outputLength: PAGE_SIZE }).update(`${seed}`).digest();
  writeFileSync(file, readFileSync(file).fill(noise, (number - 1) * PAGE_SIZE, number * PAGE_SIZE));
}
