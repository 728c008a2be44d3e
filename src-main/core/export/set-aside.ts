import { existsSync } from 'node:fs';
import { mkdir, rename } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { hasContent, type FileFacts } from './drafts.ts';

/** Readers of a whole folder, such as pyarrow, pass over a name that begins so. */
const REPLACED_FOLDER = '_replaced';

/**
 * Moves a listed file out of the way of a reader who would count its rows twice, and gives its path within
 * the folder. A kill may have moved it already. Null if it is nowhere, or if someone has changed it.
 */
export async function setAside(folder: string, file: FileFacts & { path: string }): Promise<string | null> {
  const { name, ext } = parse(file.path);
  const isInPlace = await hasContent(join(folder, file.path), file);
  for (let copy = 1; ; copy++) {
    const path = `${REPLACED_FOLDER}/${name}${copy > 1 ? `_${copy}` : ''}${ext}`;
    const target = join(folder, path);
    const isFree = !existsSync(target);
    if (!isFree && !(await hasContent(target, file))) continue;
    if (!isInPlace) return isFree ? null : path;
    await mkdir(join(folder, REPLACED_FOLDER), { recursive: true });
    await rename(join(folder, file.path), target);
    return path;
  }
}
