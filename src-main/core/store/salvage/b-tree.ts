// The entries of a table or an index, from whichever of its pages can still be read.
import { PAGE_SIZE, POINTER_BYTES, type PageFile } from './page-file.ts';

export type Value = number | string | Buffer | null;

export interface Entry {
  /** Null in an index, and in a table that is kept as one. */
  rowid: number | null;
  values: Value[];
  /** Its end was on a page that is gone, so it has only its first values. */
  isCut: boolean;
}

interface TreePage {
  bytes: Buffer;
  isIndex: boolean;
  /** Where each cell begins. */
  cells: number[];
  /** One before each cell and one after the last, or none in a leaf. */
  children: number[];
}

const KINDS: Partial<Record<number, { isIndex: boolean; isLeaf: boolean }>> = {
  2: { isIndex: true, isLeaf: false },
  5: { isIndex: false, isLeaf: false },
  10: { isIndex: true, isLeaf: true },
  13: { isIndex: false, isLeaf: true },
};
const FILE_HEADER_BYTES = 100;
const HEADER = { cellCount: 3, lastChild: 8, leafEnd: 8, interiorEnd: 12 };
/** How much of an entry its own page holds. The rest is in a chain of overflow pages. */
const LOCAL_BYTES = {
  least: Math.floor(((PAGE_SIZE - 12) * 32) / 255) - 23,
  mostInIndex: Math.floor(((PAGE_SIZE - 12) * 64) / 255) - 23,
  mostInTable: PAGE_SIZE - 35,
};
/** By serial type. From 12 on, even types are blobs and odd ones text. */
const NUMBER_BYTES = [0, 1, 2, 3, 4, 6, 8, 8, 0, 0];
const FIRST_SIZED_TYPE = 12;

/** Null for a page that is not of a b-tree, or no longer looks like one. */
export function readTreePage(file: PageFile, page: number): TreePage | null {
  const bytes = file.read(page);
  const start = page === 1 ? FILE_HEADER_BYTES : 0;
  const kind = KINDS[bytes?.[start] ?? 0];
  if (!bytes || !kind) return null;
  const count = bytes.readUInt16BE(start + HEADER.cellCount);
  const pointers = start + (kind.isLeaf ? HEADER.leafEnd : HEADER.interiorEnd);
  if (pointers + 2 * count > PAGE_SIZE) return null;
  const cells = Array.from({ length: count }, (_, i) => bytes.readUInt16BE(pointers + 2 * i));
  const childAt = (offset: number): number =>
    offset + POINTER_BYTES <= PAGE_SIZE ? bytes.readUInt32BE(offset) : 0;
  const children = kind.isLeaf ? [] : [...cells, start + HEADER.lastChild].map(childAt);
  return { bytes, isIndex: kind.isIndex, cells, children };
}

/** In order, with null for each page or cell that cannot be read. */
export function* entriesUnder(
  file: PageFile,
  top: number,
  seen = new Set<number>(),
): Generator<Entry | null, void, void> {
  const page = seen.has(top) ? null : readTreePage(file, top);
  seen.add(top);
  if (!page) return yield null;
  const { cells, children, isIndex } = page;
  for (let i = 0; i <= cells.length; i++) {
    const [child, cell] = [children[i], cells[i]];
    if (child !== undefined) yield* entriesUnder(file, child, seen);
    // A table's interior cells only point the way.
    if (cell !== undefined && (isIndex || child === undefined)) yield readEntry(file, page, cell);
  }
}

function readEntry(file: PageFile, { bytes, isIndex, children }: TreePage, cell: number): Entry | null {
  try {
    const cursor = { bytes, offset: cell + (children.length > 0 ? POINTER_BYTES : 0) };
    const size = readVarint(cursor);
    const rowid = isIndex ? null : readVarint(cursor);
    const payload = readPayload(file, cursor, size, isIndex);
    return { rowid, values: readValues(payload, size), isCut: payload.length < size };
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
}

interface Cursor {
  bytes: Buffer;
  offset: number;
}

function readVarint(cursor: Cursor): number {
  let value = 0;
  for (let length = 1; length <= 8; length++) {
    const byte = cursor.bytes.readUInt8(cursor.offset++);
    value = value * 128 + (byte & 127);
    if (byte < 128) return value;
  }
  // Only a negative rowid would need a ninth byte, and Seiche has none.
  throw new RangeError('oversized number');
}

/** Reads as much of an entry's payload as is still readable. */
function readPayload(file: PageFile, { bytes, offset }: Cursor, size: number, isIndex: boolean): Buffer {
  const most = isIndex ? LOCAL_BYTES.mostInIndex : LOCAL_BYTES.mostInTable;
  if (size <= most) return bytes.subarray(offset, offset + size);
  const perPage = PAGE_SIZE - POINTER_BYTES;
  const remainder = LOCAL_BYTES.least + ((size - LOCAL_BYTES.least) % perPage);
  const local = remainder <= most ? remainder : LOCAL_BYTES.least;

  const parts = [bytes.subarray(offset, offset + local)];
  const seen = new Set<number>();
  for (let next = bytes.readUInt32BE(offset + local), left = size - local; left > 0; left -= perPage) {
    const page = seen.has(next) ? null : file.read(next);
    seen.add(next);
    next = page?.readUInt32BE(0) ?? 0;
    // The last page, and only that, points nowhere.
    const isLast = left <= perPage;
    if (!page || isLast !== (next === 0)) break;
    parts.push(page.subarray(POINTER_BYTES, POINTER_BYTES + left));
  }
  return Buffer.concat(parts);
}

function readValues(payload: Buffer, size: number): Value[] {
  const header = { bytes: payload, offset: 0 };
  const headerEnd = readVarint(header);
  const values: Value[] = [];
  let end = headerEnd;
  while (header.offset < headerEnd) {
    const type = readVarint(header);
    const length = type >= FIRST_SIZED_TYPE ? Math.floor((type - FIRST_SIZED_TYPE) / 2) : NUMBER_BYTES[type];
    if (length === undefined) throw new RangeError('unknown type');
    end += length;
    if (end <= payload.length) values.push(valueOf(type, payload.subarray(end - length, end)));
  }
  if (end !== size) throw new RangeError('wrong length');
  return values;
}

function valueOf(type: number, bytes: Buffer): Value {
  if (type >= FIRST_SIZED_TYPE) return type % 2 === 0 ? bytes : bytes.toString();
  if (type === 0) return null;
  if (type <= 5) return bytes.readIntBE(0, bytes.length);
  if (type === 6) return Number(bytes.readBigInt64BE());
  return type === 7 ? bytes.readDoubleBE() : type - 8;
}
