import { build, run, tool } from '../lib/tools.ts';

process.exitCode =
  build() && run(tool('vitest', 'run', 'tests/soak', 'tests/integration/core/archive-faults'), { SOAK: '1' })
    ? 0
    : 1;
