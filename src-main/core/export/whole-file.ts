import { createHash, randomUUID } from 'node:crypto';
import { open, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { explainFileError } from '../system/file-errors.ts';

export interface FileFacts {
  bytes: number;
  sha256: string;
}

/** Writes beside `path` and renames at the end, so a file under its final name is always whole. */
export async function writeWholeFile(path: string, chunks: Iterable<string>): Promise<FileFacts> {
  const partial = join(dirname(path), `.seiche-${randomUUID()}.partial`);
  const hash = createHash('sha256');
  let bytes = 0;
  try {
    const file = await open(partial, 'wx');
    try {
      for (const chunk of chunks) {
        const buffer = Buffer.from(chunk);
        hash.update(buffer);
        bytes += buffer.length;
        await file.writeFile(buffer);
      }
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(partial, path);
  } catch (error) {
    await Promise.allSettled([rm(partial)]);
    throw explainFileError(error, `write ${path}`);
  }
  return { bytes, sha256: hash.digest('hex') };
}
