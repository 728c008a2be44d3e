import { createHash, randomUUID, type Hash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { explainFileError } from '../system/file-errors.ts';

export interface FileFacts {
  bytes: number;
  /** In Frictionless form: `sha256:` and the digest. */
  hash: string;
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
  return { bytes, hash: label(hash) };
}

export async function hashOfFile(path: string): Promise<string> {
  const hash = createHash('sha256');
  try {
    for await (const chunk of createReadStream(path)) hash.update(chunk as Buffer);
  } catch (error) {
    throw explainFileError(error, `read ${path}`);
  }
  return label(hash);
}

function label(hash: Hash): string {
  return `sha256:${hash.digest('hex')}`;
}
