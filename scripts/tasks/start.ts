import { createRequire } from 'node:module';
import { join } from 'node:path';
import { build, ROOT } from '../lib/tools.ts';

console.error('Building Seiche...');
if (!build()) process.exit(1);

// npm moves to the project's root, but paths in the flags are meant from where the user stands.
process.chdir(process.env.INIT_CWD ?? ROOT);
createRequire(import.meta.url)(join(ROOT, 'out/main/cli.cjs'));
