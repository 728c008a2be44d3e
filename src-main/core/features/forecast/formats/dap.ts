// OPeNDAP's DAP 2: a text header that declares each variable, then their values in XDR.
import { MAX_GRID_CELLS } from '#core/base/limits.ts';

export interface Declaration {
  type: string;
  name: string;
  shape: number[];
}

export interface DapArray {
  shape: number[];
  values: Float64Array;
}

type Reader = [size: number, read: (view: DataView, offset: number) => number];

const INTEGER: Reader = [4, (view, offset) => view.getInt32(offset)];
const UNSIGNED: Reader = [4, (view, offset) => view.getUint32(offset)];
/** XDR widens 16-bit numbers to 32 bits. */
const READERS = new Map<string, Reader>([
  ['Byte', [1, (view, offset) => view.getUint8(offset)]],
  ['Int16', INTEGER],
  ['Int32', INTEGER],
  ['UInt16', UNSIGNED],
  ['UInt32', UNSIGNED],
  ['Float32', [4, (view, offset) => view.getFloat32(offset)]],
  ['Float64', [8, (view, offset) => view.getFloat64(offset)]],
]);
const DECLARATION = /^(\w+) ([^\s[;]+) ?((?:\[[^\]]*\] ?)*);$/;
const MAX_HEADER_BYTES = 64 * 1024;

/** The variables in order. Grids and structures add nothing to the data, so their members are listed flat. */
export function parseDds(bytes: Buffer): Declaration[] {
  const text = bytes.toString('latin1', 0, MAX_HEADER_BYTES);
  if (!/^Dataset\s*\{/.test(text.trimStart()) || !text.trimEnd().endsWith(';'))
    throw new Error('not a whole dataset description');
  return text.split('\n').flatMap((line) => {
    const [, type, name, dimensions = ''] = DECLARATION.exec(line.trim()) ?? [];
    if (!type || !name) return [];
    const sizes = dimensions.split(']').slice(0, -1);
    const shape = sizes.map((size) => Number(size.split(/[[=]/).at(-1)));
    if (!shape.every((size) => Number.isSafeInteger(size) && size >= 0))
      throw new Error(`${name} has a size that is no count`);
    return [{ type, name, shape }];
  });
}

export function parseDods(bytes: Buffer): Map<string, DapArray> {
  const marker = /\nData:\r?\n/.exec(bytes.toString('latin1', 0, MAX_HEADER_BYTES));
  if (!marker) throw new Error('no data after the header');
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const arrays = new Map<string, DapArray>();
  let offset = marker.index + marker[0].length;

  for (const { type, name, shape } of parseDds(bytes.subarray(0, marker.index))) {
    const reader = READERS.get(type);
    if (!reader || shape.length === 0) throw new Error(`${name} is not an array of numbers`);
    const [size, read] = reader;
    const count = shape.reduce((product, length) => product * length);
    if (count > MAX_GRID_CELLS) throw new Error(`${name} is ${shape.join(' by ')}`);
    const start = offset + 8;
    if (start + count * size > bytes.length) throw new Error(`${name} is cut short`);
    if (view.getUint32(offset) !== count || view.getUint32(offset + 4) !== count)
      throw new Error(`${name} is not of its declared size`);

    const values = new Float64Array(count);
    for (let index = 0; index < count; index++) values[index] = read(view, start + index * size);
    arrays.set(name, { shape, values });
    offset = start + Math.ceil((count * size) / 4) * 4;
  }
  return arrays;
}
