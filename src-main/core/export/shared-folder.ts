// Permissions in a folder that several accounts write to. On Windows, files inherit the folder's.
import { accessSync, constants, statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { dirname } from 'node:path';
import { errorCodeOf } from '#core/base/file-errors.ts';

/** The mode bit with which a folder lets each account move and delete only its own files. */
const STICKY = 0o1000;

/** Gives whoever may write to the folder the same rights to this part of it, on a disk that has any. */
export async function shareWithWriters(path: string): Promise<void> {
  const { mode, gid } = statSync(dirname(path));
  const rights = (mode & 0o020 ? 0o070 : 0) | (mode & 0o002 ? 0o007 : 0);
  if (rights === 0 || process.platform === 'win32') return;
  const file = await open(path, constants.O_RDONLY | constants.O_NOFOLLOW);
  try {
    const own = await file.stat();
    const isInGroup = await file.chown(-1, gid).then(
      () => true,
      () => false,
    );
    // A group other than the folder's gets only what everyone does.
    const granted = isInGroup || mode & 0o002 ? rights : 0;
    const added = own.isDirectory() ? granted | (mode & STICKY) : granted & 0o666;
    await file.chmod((own.mode & 0o7777) | added).catch(() => undefined);
  } finally {
    await file.close();
  }
}

/** Whether this is another account's file, which this one may not read, or may not move. */
export function isOutOfReach(path: string): boolean {
  try {
    accessSync(path, constants.R_OK);
  } catch (error) {
    return errorCodeOf(error) === 'EACCES';
  }
  const folder = statSync(dirname(path));
  const mayMove = [0, folder.uid, statSync(path).uid].includes(process.geteuid?.() ?? 0);
  return (folder.mode & STICKY) !== 0 && !mayMove;
}

/** For a file that cannot be replaced as a whole. A link that someone has put in its place is refused. */
export async function writeInPlace(path: string, text: string): Promise<void> {
  const file = await open(path, constants.O_WRONLY | constants.O_NOFOLLOW);
  try {
    // Spaces cover the end of a longer text, which a reader would otherwise see until it is cut off.
    await file.writeFile(text + ' '.repeat(Math.max((await file.stat()).size - Buffer.byteLength(text), 0)));
    await file.truncate(Buffer.byteLength(text));
    await file.sync();
  } finally {
    await file.close();
  }
}
