// Salvage reads a database without SQLite, which gives up at the first bad page.
// The file format is at https://www.sqlite.org/fileformat2.html.
import { closeSync, existsSync, fstatSync, openSync, readSync } from 'node:fs';

/** SQLite's default, which all of Seiche's files have. A damaged header could not tell it. */
export const PAGE_SIZE = 4096;
export const POINTER_BYTES = 4;

const MAGIC = 'SQLite format 3\0';
const HEADER = { freelist: 32, userVersion: 60 };
const WAL = { magic: 0, salts: 16, checksum: 24, end: 32 };
const FRAME = { page: 0, pageCount: 4, salts: 8, checksum: 16, end: 24 };
const MAP_ENTRY_BYTES = 5;
/** A pointer map and the pages that it describes. The first is page 2. */
const MAP_SPAN = Math.floor(PAGE_SIZE / MAP_ENTRY_BYTES) + 1;
const FREE_ENTRY = Buffer.of(2, 0, 0, 0, 0);

/** A database's pages as of its last commit, which may still be in its WAL. Pages count from 1. */
export class PageFile {
  readonly #file: number;
  readonly #wal: number | null;
  /** Where in the WAL the newest copy of a page is. */
  readonly #frames = new Map<number, number>();
  #pageCount: number;

  constructor(path: string) {
    this.#file = openSync(path, 'r');
    this.#wal = existsSync(`${path}-wal`) ? openSync(`${path}-wal`, 'r') : null;
    this.#pageCount = Math.floor(fstatSync(this.#file).size / PAGE_SIZE);
    if (this.#wal !== null) this.#readCommits(this.#wal);
  }

  close(): void {
    closeSync(this.#file);
    if (this.#wal !== null) closeSync(this.#wal);
  }

  /** Null for a page that is not in the file. */
  read(page: number): Buffer | null {
    if (page < 1 || page > this.#pageCount) return null;
    const frame = this.#frames.get(page);
    return this.#wal === null || frame === undefined
      ? readBytes(this.#file, (page - 1) * PAGE_SIZE, PAGE_SIZE)
      : readBytes(this.#wal, frame, PAGE_SIZE);
  }

  /** Null if the header is gone. */
  userVersion(): number | null {
    return this.#header()?.readInt32BE(HEADER.userVersion) ?? null;
  }

  /** Skips free pages, which still hold deleted rows. The pointer maps and the freelist each list them. */
  *pagesInUse(): Generator<number> {
    const listed = this.#freelist();
    let map: Buffer | null = null;
    for (let page = 2; page <= this.#pageCount; page++) {
      const place = (page - 2) % MAP_SPAN;
      if (place === 0) map = this.read(page);
      const entry = map?.subarray((place - 1) * MAP_ENTRY_BYTES, place * MAP_ENTRY_BYTES);
      if (place > 0 && !listed.has(page) && !entry?.equals(FREE_ENTRY)) yield page;
    }
  }

  #header(): Buffer | null {
    const first = this.read(1);
    return first?.toString('latin1', 0, MAGIC.length) === MAGIC ? first : null;
  }

  /** Each trunk page has the next trunk, a count, and that many free pages. */
  #freelist(): Set<number> {
    const free = new Set<number>();
    for (let page = this.#header()?.readUInt32BE(HEADER.freelist) ?? 0; !free.has(page);) {
      const trunk = this.read(page);
      const count = trunk?.readUInt32BE(POINTER_BYTES) ?? Infinity;
      if (!trunk || (count + 2) * POINTER_BYTES > PAGE_SIZE) break;
      free.add(page);
      for (let i = 0; i < count; i++) free.add(trunk.readUInt32BE((i + 2) * POINTER_BYTES));
      page = trunk.readUInt32BE(0);
    }
    return free;
  }

  /** The log ends at the first frame with a wrong checksum. A frame with a page count is a commit. */
  #readCommits(wal: number): void {
    const header = readBytes(wal, 0, WAL.end);
    if (!header) return;
    const isBigEndian = header.readUInt32BE(WAL.magic) % 2 === 1;
    const salts = header.subarray(WAL.salts, WAL.checksum);
    let sums = addToChecksum([0, 0], header.subarray(0, WAL.checksum), isBigEndian);
    const uncommitted = new Map<number, number>();
    for (let start = WAL.end; ; start += FRAME.end + PAGE_SIZE) {
      const frame = readBytes(wal, start, FRAME.end + PAGE_SIZE);
      if (!frame?.subarray(FRAME.salts, FRAME.checksum).equals(salts)) return;
      for (const part of [frame.subarray(0, FRAME.salts), frame.subarray(FRAME.end)])
        sums = addToChecksum(sums, part, isBigEndian);
      if (sums.some((sum, i) => sum !== frame.readUInt32BE(FRAME.checksum + 4 * i))) return;

      uncommitted.set(frame.readUInt32BE(FRAME.page), start + FRAME.end);
      if (frame.readUInt32BE(FRAME.pageCount) === 0) continue;
      this.#pageCount = frame.readUInt32BE(FRAME.pageCount);
      for (const [page, offset] of uncommitted) this.#frames.set(page, offset);
      uncommitted.clear();
    }
  }
}

/** Null past the end of the file, and for a sector that the disk can no longer read. */
function readBytes(file: number, position: number, length: number): Buffer | null {
  const bytes = Buffer.allocUnsafe(length);
  try {
    return readSync(file, bytes, 0, length, position) === length ? bytes : null;
  } catch {
    return null;
  }
}

function addToChecksum([a, b]: [number, number], bytes: Buffer, isBigEndian: boolean): [number, number] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let i = 0; i < bytes.length; i += 8) {
    a = (a + view.getUint32(i, !isBigEndian) + b) >>> 0;
    b = (b + view.getUint32(i + 4, !isBigEndian) + a) >>> 0;
  }
  return [a, b];
}
