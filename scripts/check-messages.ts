// Fails when a message for a kiosk's visitors is missing in a language, out of date, malformed or unused.
import { globSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { catalogProblems, type Tables } from './lib/catalog-problems.ts';
import { ROOT } from './lib/tools.ts';

const KIOSK = join(ROOT, 'src-renderer/features/kiosk');
const find = (pattern: string): string[] =>
  globSync(pattern, { cwd: KIOSK }).map((file) => join(KIOSK, file));
const read = (file: string): string => readFileSync(file, 'utf8');

const catalog = find('messages/*.ts');
const users = find('**/*.{ts,tsx}').filter((file) => !catalog.includes(file));
const code = users.map(read).join('\n');
for (const file of catalog) {
  const tables = (await import(pathToFileURL(file).href)) as Tables;
  for (const problem of catalogProblems(read(file), tables, code)) {
    console.error(`${relative(ROOT, file)}: ${problem}`);
    process.exitCode = 1;
  }
}
