import { build, run, tool } from '../lib/tools.ts';

process.exitCode = build() && run(tool('vitest', 'run', 'tests/soak')) ? 0 : 1;
