import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const ROOT = join(import.meta.dirname, '../..');

// Their scripts rather than node_modules/.bin, which on Windows holds batch files that need a shell.
const TOOLS = {
  depcruise: 'dependency-cruiser/bin/dependency-cruiser.mjs',
  'electron-builder': 'electron-builder/cli.js',
  'electron-vite': 'electron-vite/bin/electron-vite.js',
  eslint: 'eslint/bin/eslint.js',
  knip: 'knip/bin/knip.js',
  playwright: '@playwright/test/cli.js',
  prettier: 'prettier/bin/prettier.cjs',
  tsc: 'typescript/bin/tsc',
  vitest: 'vitest/vitest.mjs',
};

export type CommandLine = [string, ...string[]];

export function tool(name: keyof typeof TOOLS, ...args: string[]): CommandLine {
  return [process.execPath, join(ROOT, 'node_modules', TOOLS[name]), ...args];
}

/** True when the command succeeds. */
export function run([command, ...args]: CommandLine, env: NodeJS.ProcessEnv = {}): boolean {
  return (
    spawnSync(command, args, { cwd: ROOT, stdio: 'inherit', env: { ...process.env, ...env } }).status === 0
  );
}

export function build(): boolean {
  return (
    run([process.execPath, join(ROOT, 'scripts/check-messages.ts')]) &&
    run(tool('electron-vite', 'build', '--logLevel', 'warn'))
  );
}

export function findOnPath(name: string): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

/** On a virtual display where there is one to be had, so that windows neither need nor disturb a real one. */
export function onDisplay(command: CommandLine): CommandLine {
  const xvfb = findOnPath('xvfb-run');
  return xvfb ? [xvfb, '--auto-servernum', '--server-args=-screen 0 1600x1000x24', ...command] : command;
}
