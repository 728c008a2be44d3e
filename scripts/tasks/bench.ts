import { join } from 'node:path';
import { build, ROOT, run } from '../lib/tools.ts';

process.exitCode = build() && run([process.execPath, join(ROOT, 'tests/bench/downloads.ts')]) ? 0 : 1;
