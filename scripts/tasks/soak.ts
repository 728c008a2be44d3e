// `npm run soak` runs every long test; `npm run soak -- faults windows` runs those named.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { build, ROOT, run, tool } from '../lib/tools.ts';

const [SCREENS, WINDOWS] = ['screens', 'windows'];
const ALL = [
  'tests/soak',
  'tests/integration/core/archive-faults',
  'tests/integration/cli/download',
  'tests/integration/cli/kills',
  'tests/integration/cli/suspend',
  'tests/integration/core/life',
  'tests/integration/core/limits',
  'tests/unit/fuzz',
  SCREENS,
];
const TEST_TASK = join(import.meta.dirname, 'test.ts');
const WINDOWS_RIG = join(ROOT, '../shared/windows-rig/vitest');

function onWindowsRig(): boolean {
  if (existsSync(WINDOWS_RIG)) return run([WINDOWS_RIG, 'tests/unit', 'tests/integration']);
  console.error(`There is no Windows rig at ${WINDOWS_RIG}. On Windows, run: npm test -- unit integration`);
  return false;
}

const wanted = process.argv.length > 2 ? process.argv.slice(2) : ALL;
const files = wanted.filter((name) => name !== SCREENS && name !== WINDOWS);
if (!build()) process.exit(1);
if (files.length > 0 && !run(tool('vitest', 'run', ...files), { SOAK: '1' })) process.exitCode = 1;
if (wanted.includes(SCREENS) && !run([process.execPath, TEST_TASK, 'browser', 'desktop'], { SOAK: '1' }))
  process.exitCode = 1;
if (wanted.includes(WINDOWS) && !onWindowsRig()) process.exitCode = 1;
