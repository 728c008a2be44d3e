// The damaged file is only read until its replacement is whole on disk. A note then says that the two are to
// change places, so that the next start can finish whatever a kill cuts short.
import { existsSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { basename } from 'node:path';
import Sqlite from 'better-sqlite3';
import { z } from 'zod';
import { formatUtc } from '#shared/time/time.ts';
import { writeWhole } from '#core/base/write-whole.ts';
import { acceptVersion, applyMigration, enableAutoVacuum, migrate, type Schema } from '../schema.ts';
import { copyTable, type TableLoss } from './copy-table.ts';
import { DamagedFile } from './damaged-file.ts';
import { layoutOf } from './layout.ts';
import { PageFile } from './page-file.ts';
import { jsonTest, type SalvageRules } from './rules.ts';

/** Copies what is left of a damaged file into a new, migrated one, and says what was saved and lost. */
function rebuild(from: string, to: string, schema: Schema, rules: SalvageRules): string {
  const draft = new Sqlite(to);
  const pages = new PageFile(from);
  try {
    const stated = acceptVersion(pages.userVersion() ?? 0, from, schema);
    const file = new DamagedFile(pages);
    enableAutoVacuum(draft);
    draft.exec('PRAGMA foreign_keys = OFF; PRAGMA journal_mode = MEMORY; PRAGMA synchronous = FULL');
    return draft.transaction(() => {
      migrate(draft, schema, stated || likeliestVersion(file, schema));
      const tables = layoutOf(draft);
      file.expect(tables);
      const losses = new Map<string, TableLoss>();
      for (const table of tables) {
        const loss = copyTable(file, table, draft, jsonTest(draft, rules.jsonColumns[table.name] ?? []));
        if (loss) losses.set(table.name, loss);
      }
      migrate(draft, schema);
      return rules.mend(draft, losses);
    })();
  } finally {
    pages.close();
    draft.close();
  }
}

/** For a file whose header is gone. */
function likeliestVersion(file: DamagedFile, schema: Schema): number {
  const empty = new Sqlite(':memory:');
  const likenesses = schema.migrations.map((migration) =>
    file.likenessTo(layoutOf(applyMigration(empty, migration))),
  );
  empty.close();
  return schema.firstVersion + likenesses.lastIndexOf(Math.max(...likenesses));
}

const noteSchema = z.object({ ending: z.string(), outcome: z.string() });

const draftOf = (file: string): string => `${file}.salvaged`;
const noteOf = (file: string): string => `${file}.salvaged.json`;

export function isSalvageUnfinished(file: string): boolean {
  return existsSync(noteOf(file));
}

/** Replaces a damaged file that nobody has open, keeps the old one, and gives the notice for the user. */
export function salvage(file: string, schema: Schema, rules: SalvageRules, now: number): string {
  const draft = draftOf(file);
  if (!isSalvageUnfinished(file)) {
    try {
      rmSync(draft, { force: true });
      const outcome = rebuild(file, draft, schema, rules);
      writeWhole(noteOf(file), JSON.stringify({ ending: unusedEnding(file, now), outcome }));
    } catch (error) {
      rmSync(draft, { force: true });
      throw error;
    }
  }

  const { ending, outcome } = noteSchema.parse(JSON.parse(readFileSync(noteOf(file), 'utf8')));
  if (existsSync(draft)) {
    for (const suffix of ['-wal', '-shm', '-journal', '']) {
      if (existsSync(file + suffix)) renameSync(file + suffix, file + ending + suffix);
    }
    renameSync(draft, file);
  }
  rmSync(noteOf(file));
  return `${basename(file)} was damaged, and Seiche has rebuilt it. ${outcome} The damaged file is kept as ${file}${ending}.`;
}

function unusedEnding(file: string, now: number): string {
  const dated = `.damaged-${formatUtc(now).replaceAll(':', '')}`;
  let ending = dated;
  for (let number = 2; existsSync(file + ending); number++) ending = `${dated}-${number}`;
  return ending;
}
