import { MAX_PICTURE_PIXELS } from './limits.ts';
import { mediaTypeOf } from './media-types.ts';

export const TOO_MANY_PIXELS = `is over the limit of ${MAX_PICTURE_PIXELS / 1e6} megapixels`;

const JPEG = { marker: 0xff, frames: [0xc0, 0xc1, 0xc2], bare: [0x00, 0x01, 0xff] };

/** A few kilobytes can claim gigabytes of pixels, which the page would set about drawing. */
export function hasTooManyPixels(bytes: Buffer): boolean {
  return pixelsOf(bytes) > MAX_PICTURE_PIXELS;
}

/** Zero for a video, and for a picture that is cut off before its dimensions. */
function pixelsOf(bytes: Buffer): number {
  switch (mediaTypeOf(bytes)) {
    case 'image/png':
      return bytes.length < 24 ? 0 : bytes.readUInt32BE(16) * bytes.readUInt32BE(20);
    case 'image/gif':
      return bytes.length < 10 ? 0 : bytes.readUInt16LE(6) * bytes.readUInt16LE(8);
    case 'image/jpeg':
      return pixelsOfJpeg(bytes);
    default:
      return 0;
  }
}

/** Steps from segment to segment, since an earlier one may hold a thumbnail with a frame of its own. */
function pixelsOfJpeg(bytes: Buffer): number {
  for (let at = 2; at + 9 <= bytes.length;) {
    const kind = bytes[at + 1] ?? 0;
    const hasNoLength = JPEG.bare.includes(kind) || (kind >= 0xd0 && kind <= 0xd9);
    if (bytes[at] !== JPEG.marker || hasNoLength) at++;
    else if (JPEG.frames.includes(kind)) return bytes.readUInt16BE(at + 5) * bytes.readUInt16BE(at + 7);
    else at += 2 + bytes.readUInt16BE(at + 2);
  }
  return 0;
}
