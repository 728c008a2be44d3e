/** In UTF-8 bytes. File systems allow 255, and a number may be added. */
const LONGEST_STEM = 160;
const EXTENSION = /(?:\.tar)?\.[a-z\d]{1,12}$/i;
/** Windows takes these for devices, with any extension. */
const DEVICE = /^(?:con|prn|aux|nul|conin\$|conout\$|clock\$|(?:com|lpt)[\d¹²³]) *(?:\.|$)/i;
/** Seiche's own list of a folder's files, and files that Windows acts on unasked. */
const SPOKEN_FOR = /^(?:datapackage\.json|desktop\.ini|autorun\.inf)$/i;

/**
 * A plain, visible file name that is valid on every system, from whatever a server calls a file.
 * Copies after the first are numbered.
 */
export function localName(given: string, copy = 1): string {
  const last = given.split(/[/\\]/).findLast((part) => /[^.\s]/.test(part)) ?? '';
  const plain = trim(
    last
      .toWellFormed()
      .normalize()
      .replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}<>:"|?*]/gu, '_'),
  );
  const extension = EXTENSION.exec(plain)?.[0] ?? '';
  const stem = trim(shorten(plain.slice(0, plain.length - extension.length))) || 'file';
  const name = `${stem}${copy > 1 ? `_${copy}` : ''}${extension}`;
  return DEVICE.test(name) || SPOKEN_FOR.test(name) ? `_${name}` : name;
}

/** A leading dot would hide the file, and Windows drops trailing dots and spaces. */
function trim(name: string): string {
  return name.replace(/^[.\s]+|[.\s]+$/g, '');
}

function shorten(stem: string): string {
  return stem.slice(0, new TextEncoder().encodeInto(stem, new Uint8Array(LONGEST_STEM)).read);
}
