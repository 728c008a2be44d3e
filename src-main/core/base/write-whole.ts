import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

/** Replaces a small private file so that a power cut or a full disk leaves the old one or the new, never a part. */
export function writeWhole(file: string, content: string | Buffer): void {
  const draft = `${file}.partial`;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(draft, content, { mode: 0o600, flush: true });
  renameSync(draft, file);
}
