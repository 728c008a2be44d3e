#!/usr/bin/env node
// This is CommonJS, like the bundle, since starting the loader of ES modules would slow every command.
const { existsSync } = require('node:fs');
const { join } = require('node:path');
const { isCurrentNode, runInProjectNode } = require('../scripts/lib/project-node.cjs');

const cli = join(__dirname, '../out/main/cli.cjs');

if (!existsSync(cli)) {
  console.error('Seiche is not built yet. Run `npm run build` first.');
  process.exitCode = 1;
} else if (isCurrentNode()) {
  // Compiling the bundle anew would be a quarter of a short command's time.
  require('node:module').enableCompileCache();
  require(cli);
} else {
  runInProjectNode(__filename, process.argv.slice(2));
}
