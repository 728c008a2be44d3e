// This file runs on Node 20, before anything is installed.
const { spawn, spawnSync } = require('node:child_process');
const { existsSync } = require('node:fs');
const { delimiter, dirname, join } = require('node:path');

const root = join(__dirname, '../..');
const executable = process.platform === 'win32' ? 'node.exe' : 'node';

/** The Node 24 that is installed as a dev dependency. */
const projectNode = join(root, 'node_modules/node/bin', executable);

/** Node has read the system's certificates since 22.15 and 23.10. Before 22.14, better-sqlite3 crashes it. */
function isCurrentNode() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  return major >= 24 || (major === 23 && minor >= 10) || (major === 22 && minor >= 15);
}

/** An install from npm has no dev dependencies, so it borrows a Node 24, which npm keeps in its cache. */
function nodeFromNpm() {
  const problem = `Seiche needs Node 22.15 or later, and this is ${process.version}`;
  console.error(`${problem}, so it is running under Node 24 from npm.`);
  // Through the shell, because npm is a batch file on Windows.
  const { status, stdout } = spawnSync(
    'npm exec --yes --prefer-offline --ignore-scripts=false --loglevel=error --package node@24 -- node --print process.execPath',
    // Not the user's folder, where a project of their own could lend npm its settings or its Node.
    { cwd: root, shell: true, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] },
  );
  const path = stdout?.trim().split(/\r?\n/).at(-1);
  if (status === 0 && path && path !== process.execPath) return path;
  console.error(`error: ${problem}, and npm could not provide one. Install a current Node.`);
  process.exit(1);
}

/** Runs a script on Node 24 as if it were this process: the same streams, signals and exit code. */
function runInProjectNode(script, args) {
  const node = existsSync(projectNode) ? projectNode : nodeFromNpm();
  process.env.PATH = [dirname(node), process.env.PATH].join(delimiter);
  const child = spawn(node, [script, ...args], { stdio: 'inherit' });
  // On Windows the child gets Ctrl+C from the console itself, and `kill` would give it no time to close.
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.on(signal, () => process.platform === 'win32' || child.kill(signal));
  child.on('exit', (code) => process.exit(code ?? 1));
}

module.exports = { projectNode, isCurrentNode, runInProjectNode };
