import { mediaTypeOf } from '#core/base/media-types.ts';
import { hasTooManyPixels, TOO_MANY_PIXELS } from '#core/base/picture-size.ts';
import { errorCodeOf, fileCauseOf } from '#core/base/file-errors.ts';
import { MAX_FILE_BYTES } from '#core/base/limits.ts';
import { readSmallFile } from '#core/base/small-file.ts';
import { parseTypedJson } from '#core/base/typed-json.ts';

export type Refuse = (reason: string) => never;

export function readLabelFile(file: string, whenMissing: string, refuse: Refuse): unknown {
  return parseTypedJson(readBytes(file, whenMissing, refuse), refuse);
}

/** As a `data:` address, so that showing it takes no network and tells the sponsor nothing. */
export function readLogo(file: string, refuse: Refuse): string {
  const bytes = readBytes(file, `expected a file on this computer, and there is no ${file}`, refuse);
  const type = mediaTypeOf(bytes);
  if (!type?.startsWith('image/')) refuse('expected a PNG, JPEG or GIF file');
  if (hasTooManyPixels(bytes)) refuse(`the picture ${TOO_MANY_PIXELS}`);
  return `data:${type};base64,${bytes.toString('base64')}`;
}

function readBytes(file: string, whenMissing: string, refuse: Refuse): Buffer {
  try {
    return readSmallFile(file, MAX_FILE_BYTES.label);
  } catch (error) {
    return refuse(errorCodeOf(error) === 'ENOENT' ? whenMissing : fileCauseOf(error));
  }
}
