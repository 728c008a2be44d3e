// Windows editors, spreadsheets and loggers save text as UTF-8, UTF-16 or Windows-1252, often with no mark of
// which. The detectors on npm guess a language, and a table has too few words for that: its m² comes out as m˛.
import { isUtf8 } from 'node:buffer';

/** For a `TextDecoder`, from the start of a file. Damage further down does not change how its headings read. */
export function encodingOf(start: Buffer): string {
  const bytes = start.toString('latin1');
  if (/^(\xff\xfe|([\s -\xff]\0){7})/.test(bytes)) return 'utf-16le';
  if (/^(\xfe\xff|(\0[\s -\xff]){7})/.test(bytes)) return 'utf-16be';
  const [beyondAscii] = /[\x80-\xff].*/.exec(bytes) ?? [];
  return beyondAscii && isUtf8(Buffer.from(beyondAscii, 'latin1')) ? 'utf-8' : 'windows-1252';
}

/** Drops a byte order mark. */
export function decodeText(bytes: Buffer): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}
