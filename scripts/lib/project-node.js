// This file runs on Node 20, before anything is installed.
import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, dirname } from 'node:path';
import { fileURLToPath } from 'node:url';

const executable = process.platform === 'win32' ? 'node.exe' : 'node';

/** The Node 24 that is installed as a dev dependency. */
export const projectNode = fileURLToPath(
  new URL(`../../node_modules/node/bin/${executable}`, import.meta.url),
);

/** better-sqlite3 crashes the process on anything older. */
export function isCurrentNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  return major > 22 || (major === 22 && minor >= 14);
}

/** Runs a script as if it were this process: the same streams, signals and exit code. */
export function runInProjectNode(script, args) {
  if (!existsSync(projectNode)) {
    console.error(
      `Seiche needs Node 22.14 or later, and this is ${process.version}. Run \`npm install\` to get one.`,
    );
    process.exit(1);
  }
  process.env.PATH = [dirname(projectNode), process.env.PATH].join(delimiter);
  const child = spawn(projectNode, [script, ...args], { stdio: 'inherit' });
  // On Windows the child gets Ctrl+C from the console itself, and `kill` would give it no time to close.
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.on(signal, () => process.platform === 'win32' || child.kill(signal));
  child.on('exit', (code) => process.exit(code ?? 1));
}
