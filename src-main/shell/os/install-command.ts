// A dmg and an AppImage have no installer to put `seiche` on the PATH, so the app does it when asked.
import { lstatSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { SeicheError } from '#shared/domain/errors.ts';
import { explainFileError } from '#core/base/file-errors.ts';

const HEADER = '#!/bin/sh\n# Written by Seiche. Delete this file to remove the command.\n';

const quoted = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;

export function scriptForShim(shim: string): string {
  return `${HEADER}exec ${quoted(shim)} "$@"\n`;
}

/**
 * An AppImage's files exist only while it runs. Its launcher may put --no-sandbox first, which Node would
 * refuse, unless it sees that word already: so the word stands where a script's name would.
 */
export function scriptForAppImage(appImage: string): string {
  const start = 'require(require("path").join(process.execPath, "../resources/app.asar/out/main/cli.cjs"))';
  return `${HEADER}ELECTRON_RUN_AS_NODE=1 exec ${quoted(appImage)} -e ${quoted(start)} -- --no-sandbox "$@"\n`;
}

/** Replaces an earlier one, but never a file that someone else put there. */
export function installCommand(path: string, script: string): void {
  try {
    const present = lstatSync(path, { throwIfNoEntry: false });
    if (present && !(present.isFile() && readFileSync(path, 'utf8').startsWith(HEADER)))
      throw new SeicheError('file-failed', `${path} already exists. Remove it, then try again.`);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, script, { mode: 0o755 });
  } catch (error) {
    throw explainFileError(error, `write ${path}`);
  }
}
