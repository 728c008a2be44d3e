#!/usr/bin/env node
import { existsSync } from 'node:fs';
import module from 'node:module';
import { fileURLToPath } from 'node:url';
import { isCurrentNode, runInProjectNode } from '../scripts/lib/project-node.js';

const cli = fileURLToPath(new URL('../out/main/cli.cjs', import.meta.url));

if (!existsSync(cli)) {
  console.error('Seiche is not built yet. Run `npm run build` first.');
  process.exitCode = 1;
} else if (isCurrentNode()) {
  // Compiling the bundle anew would be a quarter of a short command's time.
  module.enableCompileCache();
  module.createRequire(import.meta.url)(cli);
} else {
  runInProjectNode(fileURLToPath(import.meta.url), process.argv.slice(2));
}
