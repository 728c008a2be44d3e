import iconv from 'iconv-lite';
import { detect } from 'jschardet';

/** What editors, spreadsheets and loggers save here. A table has too few words to tell other code pages apart. */
const ENCODINGS = ['utf-8', 'utf-16', 'utf-16le', 'utf-16be', 'windows-1252'];

export function encodingOf(bytes: Buffer): string {
  return detect(bytes, { detectEncodings: ENCODINGS }).encoding ?? 'utf-8';
}

/** Drops a byte order mark. From 1.0 on, iconv-lite no longer takes the order of UTF-16 from it. */
export function decodeText(bytes: Buffer): string {
  return iconv.decode(bytes, encodingOf(bytes));
}
