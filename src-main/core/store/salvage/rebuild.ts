import Sqlite from 'better-sqlite3';
import { acceptVersion, enableAutoVacuum, migrate, type Schema, applyMigration } from '../schema.ts';
import { copyTable, type TableLoss } from './copy-table.ts';
import { DamagedFile } from './damaged-file.ts';
import { jsonTest } from './json-columns.ts';
import { layoutOf } from './layout.ts';
import { PageFile } from './page-file.ts';
import type { SalvageRules } from './rules.ts';

/** Writes all that is left of a damaged file to a new one of the latest version, and says what was saved and lost. */
export function rebuild(from: string, to: string, schema: Schema, rules: SalvageRules): string {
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
