import { closeSync, openSync, readSync } from 'node:fs';
import { KILOBYTE, MEGABYTE } from './limits.ts';

const CHUNK_BYTES = 64 * KILOBYTE;

/** Stops at the limit, and does not go by the stated size, which is zero for a pipe or a device. */
export function readSmallFile(file: string, maxBytes: number): Buffer {
  const descriptor = openSync(file, 'r');
  try {
    const parts: Buffer[] = [];
    for (let size = 0; size <= maxBytes;) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const count = readSync(descriptor, chunk);
      if (count === 0) return Buffer.concat(parts);
      parts.push(Buffer.from(chunk.subarray(0, count)));
      size += count;
    }
  } finally {
    closeSync(descriptor);
  }
  const limit = maxBytes > MEGABYTE ? `${maxBytes / MEGABYTE} MB` : `${maxBytes / KILOBYTE} KB`;
  throw new Error(`the file is over ${limit}`);
}
