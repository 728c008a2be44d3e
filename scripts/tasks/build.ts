import { build } from '../lib/tools.ts';

process.exitCode = build() ? 0 : 1;
