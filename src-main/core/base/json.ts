import { plural } from '#shared/text/text.ts';
import { KIBIBYTE, MAX_DEPTH, MAX_LIST_LENGTH, MAX_VALUES } from './limits.ts';
import { finish, type Steps } from './pacer.ts';

/** A document that is past a limit. The message goes on from its subject: "The reply is nested...". */
export class PastLimit extends Error {}

export const TOO_DEEP = `is nested too deeply (over ${MAX_DEPTH} levels)`;

const [QUOTE, BACKSLASH, COMMA, LESS_THAN, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] =
  Buffer.from('"\\,<[]{}');
/** How much is scanned, and how much of a list is parsed, in one step. */
const STEP_BYTES = 256 * KIBIBYTE;
const SURROGATE_ESCAPE = /\\ud[89a-f]/i;
/** Matches an escaped backslash and a whole pair too, so as to step over them. */
const LONE_SURROGATE = /\\(?:\\|ud[89ab][\da-f]{2}\\ud[c-f][\da-f]{2}|(ud[89a-f][\da-f]{2}))/gi;

/**
 * `JSON.parse` for bytes from outside. It throws `PastLimit` before anything is built, drops a byte order
 * mark, and gives only well-formed text, since half a character cannot be put into an address.
 */
export function readJson(bytes: Uint8Array): unknown {
  return finish(readingJson(bytes));
}

/** `readJson` in steps. A document that is one long list is parsed a piece at a time. */
export function* readingJson(bytes: Uint8Array): Steps<unknown> {
  const cuts = yield* scanningJson(bytes);
  const parse = (from: number, to: number, [before, after] = ['', '']): unknown =>
    JSON.parse(before + wellFormedJson(new TextDecoder().decode(bytes.subarray(from, to))) + after);
  if (cuts.length === 0) return parse(0, bytes.length);

  const items: unknown[] = [];
  for (const [index, from] of [0, ...cuts].entries()) {
    yield;
    const [isFirst, to] = [index === 0, cuts[index]];
    // A zero stands in for the items beyond each cut, so that a piece is valid only if it is so in the whole.
    const piece = parse(from, to ?? bytes.length, [isFirst ? '' : '[0', to ? ',0]' : '']) as unknown[];
    for (const item of piece.slice(isFirst ? 0 : 1, to ? -1 : undefined)) items.push(item);
  }
  return items;
}

/** Replaces each escaped lone surrogate in JSON text. */
export function wellFormedJson(json: string): string {
  return SURROGATE_ESCAPE.test(json)
    ? json.replace(LONE_SURROGATE, (escape, lone?: string) => (lone ? '\\ufffd' : escape))
    : json;
}

/** Checks the limits, and gives the places of commas at which an outermost list can be cut. */
export function* scanningJson(bytes: Uint8Array): Steps<number[]> {
  const [outerLengths, cuts]: [number[], number[]] = [[], []];
  let [length, values, isList, stepEnd, pieceEnd] = [0, 0, false, STEP_BYTES, STEP_BYTES];
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) {
      for (at++; at < bytes.length && bytes[at] !== QUOTE; at++) if (bytes[at] === BACKSLASH) at++;
    } else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) {
      length = outerLengths.pop() ?? 0;
    } else if (byte === COMMA || byte === OPEN_LIST || byte === OPEN_OBJECT) {
      if (byte !== COMMA) {
        if (outerLengths.push(length) > MAX_DEPTH) throw new PastLimit(TOO_DEEP);
        if (outerLengths.length === 1) isList = byte === OPEN_LIST;
        length = 0;
      } else if (at >= pieceEnd && isList && outerLengths.length === 1) {
        cuts.push(at);
        pieceEnd = at + STEP_BYTES;
      }
      if (at >= stepEnd) {
        yield;
        stepEnd = at + STEP_BYTES;
      }
      if (++length > MAX_LIST_LENGTH)
        throw new PastLimit(`has a list of more than ${plural(MAX_LIST_LENGTH, 'item')}`);
      if (++values > MAX_VALUES) throw new PastLimit(`holds more than ${plural(MAX_VALUES, 'value')}`);
    } else if (byte === LESS_THAN) {
      // This is a web page, which the parser will refuse at this byte anyway.
      break;
    }
  }
  return cuts;
}

/** NaN for all but a number or its text. `Number` itself would read null, or a list, as a number. */
export function numberOf(value: unknown): number {
  return typeof value === 'number' || typeof value === 'string' ? Number(value) : NaN;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
