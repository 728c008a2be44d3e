// `npm run soak` runs every long test; `npm run soak -- faults` runs the files so named.
import { join } from 'node:path';
import { build, run, tool, type CommandLine } from '../lib/tools.ts';

const ALL = [
  'tests/soak',
  'tests/integration/core/archive-faults',
  'tests/integration/cli/download',
  'tests/integration/cli/kills',
  'tests/integration/core/life',
  'tests/integration/core/limits',
  'tests/unit/fuzz',
];
const SCREENS = 'screens';
const wanted = process.argv.length > 2 ? process.argv.slice(2) : [...ALL, SCREENS];
const files = wanted.filter((name) => name !== SCREENS);

const commands: CommandLine[] = [];
if (files.length > 0) commands.push(tool('vitest', 'run', ...files));
if (wanted.includes(SCREENS))
  commands.push([process.execPath, join(import.meta.dirname, 'test.ts'), 'browser', 'desktop']);
process.exitCode = build() && commands.map((command) => run(command, { SOAK: '1' })).every(Boolean) ? 0 : 1;
