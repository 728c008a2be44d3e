// A backup is a line that says what it is, a line of JSON that lists its members, each member's bytes in
// that order, and the SHA-256 of all that. Later formats must keep the first line and the checksum.
import { createHash } from 'node:crypto';
import { open, type FileHandle } from 'node:fs/promises';
import { z } from 'zod';
import { SeicheError } from '#shared/domain/errors.ts';
import { KIBIBYTE, MEBIBYTE } from '#core/base/limits.ts';

export const BACKUP_EXTENSION = 'seiche-backup';

const SIGNATURE = Buffer.from('Seiche backup\n');
const FORMAT = 1;
const CHECKSUM_BYTES = 32;
const LONGEST_HEAD = 64 * KIBIBYTE;

const manifestSchema = z.object({
  createdAt: z.int().min(0).max(Date.UTC(9999, 0)),
  isSimulated: z.boolean(),
  /** Leaves out the last days, whose values pass into the archive and so out of the next backup. */
  settledValues: z.int(),
  members: z.array(z.object({ kind: z.enum(['profile', 'kiosk', 'library']), bytes: z.int().min(0) })),
});
export type Manifest = z.infer<typeof manifestSchema>;
export type MemberKind = Manifest['members'][number]['kind'];

export interface Member {
  kind: MemberKind;
  bytes: number;
  chunks: Iterable<Buffer>;
}

export function* encodeBackup(
  facts: Omit<Manifest, 'members'>,
  members: readonly Member[],
): Generator<Buffer> {
  const manifest = { format: FORMAT, ...facts, members: members.map(({ kind, bytes }) => ({ kind, bytes })) };
  const head = [SIGNATURE, Buffer.from(`${JSON.stringify(manifest)}\n`)];
  const hash = createHash('sha256');
  for (const chunks of [head, ...members.map((member) => member.chunks)]) {
    for (const chunk of chunks) {
      hash.update(chunk);
      yield chunk;
    }
  }
  yield hash.digest();
}

/** Why a file cannot be used. The message goes on from "Cannot restore FILE: ". */
export class BadBackup extends SeicheError {
  readonly isForeign: boolean;

  constructor(message: string, { isForeign = false } = {}) {
    super('file-failed', message);
    this.isForeign = isForeign;
  }
}

export const TOO_NEW = 'it was written by a newer Seiche. Update Seiche to restore it';
export const DAMAGED = 'it is damaged or cut short';

/** Checks the whole file, and only then hands `use` its manifest and the bytes of each member. */
export async function readBackup<T>(
  path: string,
  use: (manifest: Manifest, chunksOf: (index: number) => AsyncGenerator<Buffer>) => T | Promise<T>,
): Promise<T> {
  const file = await open(path);
  try {
    const head = await readAt(file, 0, LONGEST_HEAD);
    if (!head.subarray(0, SIGNATURE.length).equals(SIGNATURE))
      throw new BadBackup('it is not a Seiche backup', { isForeign: true });

    const end = Math.max((await file.stat()).size - CHECKSUM_BYTES, 0);
    const hash = createHash('sha256');
    for await (const chunk of chunksIn(file, 0, end)) hash.update(chunk);
    if (!hash.digest().equals(await readAt(file, end, CHECKSUM_BYTES))) throw new BadBackup(DAMAGED);

    const headBytes = head.indexOf('\n', SIGNATURE.length) + 1;
    const manifest = parseManifest(head.toString('utf8', SIGNATURE.length, headBytes));
    const startOf = (index: number): number =>
      manifest.members.slice(0, index).reduce((start, { bytes }) => start + bytes, headBytes);
    if (startOf(manifest.members.length) !== end) throw new BadBackup(DAMAGED);
    return await use(manifest, (index) => chunksIn(file, startOf(index), startOf(index + 1)));
  } finally {
    await file.close();
  }
}

function parseManifest(line: string): Manifest {
  let written: unknown;
  try {
    written = JSON.parse(line);
  } catch {
    throw new BadBackup(DAMAGED);
  }
  if (z.object({ format: z.number().gt(FORMAT) }).safeParse(written).success) throw new BadBackup(TOO_NEW);
  const manifest = manifestSchema.safeParse(written).data;
  if (!manifest) throw new BadBackup(DAMAGED);
  return manifest;
}

async function readAt(file: FileHandle, position: number, length: number): Promise<Buffer> {
  const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(length), 0, length, position);
  return buffer.subarray(0, bytesRead);
}

async function* chunksIn(file: FileHandle, start: number, end: number): AsyncGenerator<Buffer> {
  for (let position = start; position < end;) {
    const chunk = await readAt(file, position, Math.min(MEBIBYTE, end - position));
    if (chunk.length === 0) throw new BadBackup(DAMAGED);
    position += chunk.length;
    yield chunk;
  }
}
