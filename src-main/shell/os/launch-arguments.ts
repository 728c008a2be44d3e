// The system starts the app in two ways that do not carry the user's flags: for a link, and after an update.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import envPaths from 'env-paths';
import { z } from 'zod';
import { isAppLink, routeOf } from '#shared/domain/links.ts';
import { MINUTE } from '#shared/time/time.ts';
import { AT_LOGIN_FLAG } from './read-launch.ts';

const noteSchema = z.object({ args: z.array(z.string()), folder: z.string(), writtenAt: z.number() });

/** An installer that has not started the app by then has failed, and a later start is the user's own. */
const NOTE_LIFETIME = 15 * MINUTE;
/** What NSIS, an AppImage and macOS add by themselves. */
const SYSTEM_WORD = /^(--updated$|--no-sandbox$|-psn_)/;

/** Not in the data folder, because the flags that it holds say where that is. */
const noteFile = (): string => join(envPaths('seiche', { suffix: '' }).cache, 'relaunch.json');

let ofThisStart: string[] | undefined;

/** To be read in place of `process.argv`. */
export function launchArguments(): string[] {
  return (ofThisStart ??= withLinkAsRoute(resumed(process.argv.slice(1))));
}

/** Ignores all words after a link, since on Windows a quote in the link could inject new arguments. */
export function withLinkAsRoute(args: readonly string[]): string[] {
  const index = args.findIndex((word, at) => isAppLink(word) && args[at - 1] !== '--open');
  const link = args[index];
  if (link === undefined) return [...args];
  return [...args.slice(0, index).filter((word) => word !== '--'), `--open=${routeOf(link)}`];
}

/** Saves the flags, as installers pass none and that would unlock a kiosk. Returns an undo function. */
export function leaveRelaunchNote(args: readonly string[]): () => void {
  const file = noteFile();
  const note = {
    args: args.filter((word) => word !== AT_LOGIN_FLAG),
    folder: process.cwd(),
    writtenAt: Date.now(),
  };
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, JSON.stringify(note));
  return () => rmSync(file, { force: true });
}

/** The flags of the run that installed an update, once, if this start has none of its own. */
export function resumed(args: string[]): string[] {
  try {
    const note = noteSchema.parse(JSON.parse(readFileSync(noteFile(), 'utf8')));
    rmSync(noteFile());
    if (Date.now() - note.writtenAt > NOTE_LIFETIME || !args.every((word) => SYSTEM_WORD.test(word)))
      return args;
    returnTo(note.folder);
    return note.args;
  } catch {
    return args;
  }
}

/** Restores the working folder, since paths in the flags may be relative to it. */
function returnTo(folder: string): void {
  try {
    process.chdir(folder);
  } catch {
    // The update may have replaced the folder, and the flags matter more.
  }
}
