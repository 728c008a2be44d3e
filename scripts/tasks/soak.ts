// `npm run soak` runs every long test; `npm run soak -- faults` runs the files so named.
import { build, run, tool } from '../lib/tools.ts';

const ALL = [
  'tests/soak',
  'tests/integration/core/archive-faults',
  'tests/integration/cli/download',
  'tests/integration/cli/kills',
  'tests/integration/core/life',
  'tests/integration/core/limits',
  'tests/unit/fuzz',
];
const files = process.argv.length > 2 ? process.argv.slice(2) : ALL;
process.exitCode = build() && run(tool('vitest', 'run', ...files), { SOAK: '1' }) ? 0 : 1;
