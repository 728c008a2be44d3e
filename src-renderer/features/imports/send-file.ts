import { isWorkbook, sizeRefusal } from '#shared/domain/imports.ts';
import { call } from '#renderer/data/queries.ts';
import { readDataUrl } from '#renderer/ui/controls/file-button.tsx';

/** As base64 it stays under what `seiche serve` takes in one call. */
const PIECE_BYTES = 2 * 1024 ** 2;

interface Sending {
  isWanted: () => boolean;
  onProgress: (sent: number) => void;
}

function unreadable(): never {
  throw new Error('It could not be read. If it is a folder, drop the files that are in it.');
}

/** Gives the core a copy of a file, unless it is too large to import. */
export async function sendFile(id: string, file: File, { isWanted, onProgress }: Sending): Promise<void> {
  const start = await file.slice(0, 4).arrayBuffer().catch(unreadable);
  const refusal = sizeRefusal(file.size, isWorkbook(new Uint8Array(start)));
  if (refusal !== null) throw new Error(refusal);
  if (file.size === 0) throw new Error('It is empty, or a folder.');
  for (let offset = 0; offset < file.size && isWanted(); offset += PIECE_BYTES) {
    const url = await readDataUrl(file.slice(offset, offset + PIECE_BYTES)).catch(unreadable);
    await call('imports.send', { id, offset, base64: url.slice(url.indexOf(',') + 1) });
    onProgress(Math.min(offset + PIECE_BYTES, file.size));
  }
}
