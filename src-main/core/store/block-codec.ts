// A block is a format byte, then the deflated columns. Each column is the count of its distinct numbers,
// those numbers as little-endian doubles, and every point's index among them, one byte plane at a time.
// Sensors repeat few values and keep a steady pace, so this is small; a constant column is 12 bytes.
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { SeicheError } from '#shared/errors.ts';
import { at, buildPoints, COLUMNS, type Points } from '../series/points.ts';
import { indexColumn } from './index-column.ts';

const FORMAT = 1;
/** The default level takes twice as long to save a few percent. */
const DEFLATE_LEVEL = 2;
const COUNT_BYTES = 4;
const DOUBLE_BYTES = 8;
const MAX_INDEX_BYTES = 4;

export function encodeBlock(points: Points): Buffer {
  const columns = COLUMNS.map((name) => packColumn(name === 'times' ? toSteps(points.times) : points[name]));
  return Buffer.concat([Buffer.of(FORMAT), deflateRawSync(Buffer.concat(columns), { level: DEFLATE_LEVEL })]);
}

export function decodeBlock(block: Buffer, count: number): Points {
  try {
    if (block[0] !== FORMAT) throw new Error(`unknown format ${String(block[0])}`);
    const maxOutputLength = COLUMNS.length * (COUNT_BYTES + count * (DOUBLE_BYTES + MAX_INDEX_BYTES));
    const bytes = inflateRawSync(block.subarray(1), { maxOutputLength });

    const points = buildPoints(() => new Float64Array(count));
    const end = COLUMNS.reduce((offset, name) => unpackColumn(bytes, offset, points[name]), 0);
    if (end !== bytes.length) throw new Error('wrong length');
    const { times } = points;
    for (let i = 1; i < count; i++) times[i] = at(times, i) + at(times, i - 1);
    return points;
  } catch (cause) {
    throw new SeicheError('storage-damaged', 'Some observations in the library are damaged.', { cause });
  }
}

function toSteps(times: Float64Array): Float64Array {
  const steps = times.slice();
  for (let i = 1; i < times.length; i++) steps[i] = at(times, i) - at(times, i - 1);
  return steps;
}

function indexBytes(distinct: number): number {
  return distinct <= 1 ? 0 : Math.ceil((32 - Math.clz32(distinct - 1)) / 8);
}

function packColumn(column: Float64Array): Buffer {
  const { dictionary, indexes } = indexColumn(column);
  const planes = indexBytes(dictionary.length);
  const bytes = Buffer.allocUnsafe(COUNT_BYTES + dictionary.length * DOUBLE_BYTES + planes * column.length);
  let offset = bytes.writeUInt32LE(dictionary.length);
  for (const value of dictionary) offset = bytes.writeDoubleLE(value, offset);
  for (let plane = 0; plane < planes; plane++, offset += column.length) {
    for (let i = 0; i < column.length; i++) bytes[offset + i] = (indexes[i] ?? 0) >>> (8 * plane);
  }
  return bytes;
}

/** Fills `column` and returns the offset of the next one. */
function unpackColumn(bytes: Buffer, start: number, column: Float64Array): number {
  const distinct = bytes.readUInt32LE(start);
  if (distinct > column.length) throw new Error('oversized dictionary');
  const dictionaryStart = start + COUNT_BYTES;
  const dictionary = new Float64Array(distinct).map((_, i) =>
    bytes.readDoubleLE(dictionaryStart + i * DOUBLE_BYTES),
  );

  const planesStart = dictionaryStart + distinct * DOUBLE_BYTES;
  const planes = indexBytes(distinct);
  const { length } = column;
  if (planes === 0) {
    column.fill(dictionary[0] ?? NaN);
    return planesStart;
  }
  for (let i = 0; i < length; i++) {
    let index = 0;
    for (let plane = 0; plane < planes; plane++)
      index |= (bytes[planesStart + plane * length + i] ?? 0) << (8 * plane);
    if (index >= distinct) throw new Error('index outside the dictionary');
    column[i] = at(dictionary, index);
  }
  return planesStart + planes * length;
}
