import { dirname, resolve } from 'node:path';
import type { Label, Sponsor } from '#shared/domain/label.ts';
import { errorCodeOf, fileCauseOf } from '#core/base/file-errors.ts';
import { MAX_FILE_BYTES } from '#core/base/limits.ts';
import { mediaTypeOf } from '#core/base/media-types.ts';
import { hasTooManyPixels, TOO_MANY_PIXELS } from '#core/base/picture-size.ts';
import { readSmallFile } from '#core/base/small-file.ts';
import { parseTypedJson } from '#core/base/typed-json.ts';
import defaultLabel from '#resources/labels/default.json' with { type: 'json' };
import erieLabel from '#resources/labels/erie.json' with { type: 'json' };
import { checkLabel, refusalOf, type Refuse } from './check-label.ts';

const SHIPPED = new Map<string, unknown>([
  ['default', defaultLabel],
  ['erie', erieLabel],
]);

/** Loads a shipped label by name, or a file. */
export function loadLabel(nameOrFile = 'default'): Label {
  const refuse = refusalOf(nameOrFile);
  const whenMissing = `it is neither a file nor a shipped label (${[...SHIPPED.keys()].join(', ')})`;
  const written =
    SHIPPED.get(nameOrFile.trim().toLowerCase()) ?? readLabelFile(nameOrFile, whenMissing, refuse);
  const label = checkLabel(written, refuse);

  const withLogo = (slot: keyof Label['sponsors']): Sponsor | null => {
    const sponsor = label.sponsors[slot];
    if (!sponsor?.logo) return sponsor;
    const file = resolve(dirname(nameOrFile), sponsor.logo);
    return { ...sponsor, logo: readLogo(file, (reason) => refuse(`sponsors.${slot}.logo: ${reason}`)) };
  };
  return { ...label, sponsors: { navigation: withLogo('navigation'), platform: withLogo('platform') } };
}

function readLabelFile(file: string, whenMissing: string, refuse: Refuse): unknown {
  return parseTypedJson(readBytes(file, whenMissing, refuse), refuse);
}

/** As a `data:` address, so that showing it takes no network and tells the sponsor nothing. */
function readLogo(file: string, refuse: Refuse): string {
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
