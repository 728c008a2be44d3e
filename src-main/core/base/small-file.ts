import { closeSync, openSync, readSync } from 'node:fs';
import { KIBIBYTE, MEBIBYTE } from './limits.ts';

const CHUNK_BYTES = 64 * KIBIBYTE;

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
  const limit = maxBytes > MEBIBYTE ? `${maxBytes / MEBIBYTE} MB` : `${maxBytes / KIBIBYTE} KB`;
  throw new Error(`the file is over ${limit}`);
}
