import { parse, printParseErrorCode, visit, type ParseError } from 'jsonc-parser';
import { humanize } from '#shared/text/text.ts';
import { wellFormedJson, PastLimit, TOO_DEEP } from './json.ts';
import { MAX_DEPTH } from './limits.ts';
import { decodeText } from './text-encoding.ts';

/** JSON as people type it: with comments, trailing commas, and in whatever encoding their editor chose. */
export function parseTypedJson(bytes: Buffer, refuse: (reason: string) => never): unknown {
  const text = wellFormedJson(decodeText(bytes));
  const lineOf = (offset: number): number => text.slice(0, offset).split(/\r\n?|\n/).length;
  const errors: ParseError[] = [];
  let written: unknown, repeated: { key: string; offset: number } | undefined;
  try {
    repeated = findRepeatedKey(text);
    written = parse(text, errors, { allowTrailingComma: true });
  } catch {
    return refuse(`it ${TOO_DEEP}`);
  }
  const [first] = errors;
  if (first) {
    const problem = humanize(printParseErrorCode(first.error).replace(/[A-Z]/g, ' $&')).toLowerCase();
    const hint = hintFor(text.slice(first.offset, first.offset + first.length), problem);
    refuse(`${problem} on line ${lineOf(first.offset)}${hint}`);
  }
  return repeated ? refuse(`"${repeated.key}" is given again on line ${lineOf(repeated.offset)}`) : written;
}

/** Finds a duplicate key, whose first value JSON would silently lose. Throws on too deep nesting. */
function findRepeatedKey(text: string): { key: string; offset: number } | undefined {
  const open: Set<string>[] = [];
  const repeated: { key: string; offset: number }[] = [];
  const enter = (): void => {
    if (open.push(new Set()) > MAX_DEPTH) throw new PastLimit(TOO_DEEP);
  };
  const leave = (): void => void open.pop();
  visit(text, {
    onObjectBegin: enter,
    onArrayBegin: enter,
    onObjectEnd: leave,
    onArrayEnd: leave,
    onObjectProperty: (key, offset) => {
      if (open.at(-1)?.has(key)) repeated.push({ key, offset });
      open.at(-1)?.add(key);
    },
  });
  return repeated[0];
}

function hintFor(token: string, problem: string): string {
  if (problem === 'invalid escape character') return ': write a path with / or \\\\';
  if (problem !== 'invalid symbol') return '';
  if (/^\s/.test(token)) return ': expected an ordinary space, not a no-break one';
  return `, at ${token.slice(0, 30)}: expected straight double quotes around keys and text, and true, false and null in lowercase`;
}
