import { plural } from '#shared/text/text.ts';
import { MAX_DEPTH, MAX_LIST_LENGTH, MAX_VALUES } from './limits.ts';

/** A document that is past a limit. The message goes on from its subject: "The reply is nested...". */
export class PastLimit extends Error {}

export const TOO_DEEP = `is nested too deeply (over ${MAX_DEPTH} levels)`;

const [QUOTE, BACKSLASH, COMMA, LESS_THAN, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] =
  Buffer.from('"\\,<[]{}');
const SURROGATE_ESCAPE = /\\ud[89a-f]/i;
/** Matches an escaped backslash and a whole pair too, so as to step over them. */
const LONE_SURROGATE = /\\(?:\\|ud[89ab][\da-f]{2}\\ud[c-f][\da-f]{2}|(ud[89a-f][\da-f]{2}))/gi;

/**
 * `JSON.parse` for bytes from outside. It throws `PastLimit` before anything is built, drops a byte order
 * mark, and gives only well-formed text, since half a character cannot be put into an address.
 */
export function readJson(bytes: Uint8Array): unknown {
  checkLimits(bytes);
  return JSON.parse(wellFormedJson(new TextDecoder().decode(bytes)));
}

/** Replaces each escaped lone surrogate in JSON text. */
export function wellFormedJson(json: string): string {
  return SURROGATE_ESCAPE.test(json)
    ? json.replace(LONE_SURROGATE, (escape, lone?: string) => (lone ? '\\ufffd' : escape))
    : json;
}

function checkLimits(bytes: Uint8Array): void {
  const outerLengths: number[] = [];
  let [length, values] = [0, 0];
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) {
      for (at++; at < bytes.length && bytes[at] !== QUOTE; at++) if (bytes[at] === BACKSLASH) at++;
    } else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) {
      length = outerLengths.pop() ?? 0;
    } else if (byte === COMMA || byte === OPEN_LIST || byte === OPEN_OBJECT) {
      if (byte !== COMMA) {
        if (outerLengths.push(length) > MAX_DEPTH) throw new PastLimit(TOO_DEEP);
        length = 0;
      }
      if (++length > MAX_LIST_LENGTH)
        throw new PastLimit(`has a list of more than ${plural(MAX_LIST_LENGTH, 'item')}`);
      if (++values > MAX_VALUES) throw new PastLimit(`holds more than ${plural(MAX_VALUES, 'value')}`);
    } else if (byte === LESS_THAN) {
      // This is a web page, which the parser will refuse at this byte anyway.
      return;
    }
  }
}

/** NaN for all but a number or its text. `Number` itself would read null, or a list, as a number. */
export function numberOf(value: unknown): number {
  return typeof value === 'number' || typeof value === 'string' ? Number(value) : NaN;
}
