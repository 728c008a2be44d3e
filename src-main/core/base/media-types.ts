/** What a file of each type begins with, read as Latin-1. */
const SIGNATURES = [
  ['image/png', '\x89PNG\r\n\x1a\n', 0],
  ['image/jpeg', '\xff\xd8\xff', 0],
  ['image/gif', 'GIF8', 0],
  ['video/mp4', 'ftyp', 4],
] as const;

export type MediaType = (typeof SIGNATURES)[number][0];

/** Detects the type from the bytes, since file stores and Wi-Fi sign-in pages give misleading labels. */
export function mediaTypeOf(bytes: Buffer): MediaType | undefined {
  return SIGNATURES.find(
    ([, text, start]) => bytes.toString('latin1', start, start + text.length) === text,
  )?.[0];
}
