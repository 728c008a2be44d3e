// Replaces the GeoTIFF library's decoders, which have no output limit and can loop on a damaged block.
import { inflateSync } from 'node:zlib';
import { addDecoder, BaseDecoder } from 'geotiff';
import { MAX_GRID_CELLS } from '#core/base/limits.ts';

const NONE = 1;
const UNPACKERS = new Map([
  [5, unpackLzw],
  [8, unpackDeflate],
  [32946, unpackDeflate],
]);
const LARGEST_SAMPLE_BYTES = 8;
const LZW = { clear: 256, end: 257, firstFree: 258, widest: 12 };

/** Whether blocks that are compressed this way can now be read within bounds. */
export function installDecoder(compression = NONE): boolean {
  const unpack = UNPACKERS.get(compression);
  if (unpack) addDecoder(compression, () => Promise.resolve(decoderOf(unpack)));
  return unpack !== undefined || compression === NONE;
}

function decoderOf(unpack: typeof unpackLzw): typeof BaseDecoder {
  return class extends BaseDecoder {
    override decodeBlock(block: ArrayBufferLike): ArrayBuffer {
      const cells = Math.min(this.parameters.tileWidth * this.parameters.tileHeight, MAX_GRID_CELLS);
      return new Uint8Array(unpack(new Uint8Array(block), cells * LARGEST_SAMPLE_BYTES)).buffer;
    }
  };
}

function unpackDeflate(block: Uint8Array, maxBytes: number): Uint8Array {
  return inflateSync(block, { maxOutputLength: maxBytes });
}

/** Each code stands for a run that is already in the output: the one before it, and one byte more. */
function unpackLzw(block: Uint8Array, maxBytes: number): Uint8Array {
  const output = new Uint8Array(maxBytes);
  let runs: [start: number, length: number][] = [];
  let [size, lastLength] = [0, 0];
  for (let bit = 0; ;) {
    // TIFF widens its codes one entry early.
    const width = Math.min(32 - Math.clz32(LZW.firstFree + runs.length + 1), LZW.widest);
    const at = bit >>> 3;
    const window = ((block[at] ?? 0) << 16) | ((block[at + 1] ?? 0) << 8) | (block[at + 2] ?? 0);
    const code = (window >>> (24 - (bit & 7) - width)) & ((1 << width) - 1);
    bit += width;
    if (code === LZW.end || bit > 8 * block.length) return output.subarray(0, size);
    if (code === LZW.clear) {
      [runs, lastLength] = [[], 0];
      continue;
    }

    if (lastLength > 0 && runs.length < 2 ** LZW.widest) runs.push([size - lastLength, lastLength + 1]);
    const [start, length] = code < LZW.clear ? [null, 1] : (runs[code - LZW.firstFree] ?? [null, Infinity]);
    if (size + length > maxBytes) throw new Error('a block is damaged, or larger than its pixels');
    for (let i = 0; i < length; i++) output[size + i] = start === null ? code : (output[start + i] ?? 0);
    size += length;
    lastLength = length;
  }
}
