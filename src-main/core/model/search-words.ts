// What counts as a word, for the index and for what is typed. SQLite only ever sees letters and digits.
import { fold } from '#shared/text/text.ts';

const APOSTROPHES = /['’‘ʼ`´]/g;

/** Letters that have no accent to drop. */
const SPELLINGS: Record<string, string> = { æ: 'ae', œ: 'oe', ø: 'o', ß: 'ss', ł: 'l', đ: 'd', ı: 'i' };
const SPELLED_OUT = new RegExp(`[${Object.keys(SPELLINGS).join('')}]`, 'g');

/** Ways to write one word. */
const SYNONYMS = [
  ['st', 'ste', 'saint', 'sainte'],
  ['mt', 'mount'],
  ['ft', 'fort'],
  ['pt', 'point', 'pointe'],
  ['harbor', 'harbour'],
  ['center', 'centre'],
];

/** In a whole name these are safe too: `Pt Huron` and `S Haven` can each mean only one town. */
const NAME_SYNONYMS = [
  ...SYNONYMS,
  ['pt', 'port'],
  ['n', 'north'],
  ['s', 'south'],
  ['e', 'east'],
  ['w', 'west'],
];

/** How many of a name's words may be typed as one. */
const LONGEST_RUN = 3;

/** `St. Mary's SPOT1360` is `st`, `marys`, `spot` and `1360`. */
export function wordsOf(text: string): string[] {
  const plain = fold(text.replace(APOSTROPHES, '').normalize('NFKC'));
  return plain.replace(SPELLED_OUT, (letter) => SPELLINGS[letter] ?? letter).match(/\p{L}+|\p{N}+/gu) ?? [];
}

/** The same for every way of writing a name or an id. */
export function keyOf(text: string): string {
  return wordsOf(text).join('');
}

/** The same for `Sault Ste. Marie` and `Sault Saint Marie`, or `Honey Harbour` and `Honey Harbor`. */
export function placeKeyOf(name: string): string {
  return wordsOf(name)
    .map((word) => NAME_SYNONYMS.find((ways) => ways.includes(word))?.[0] ?? word)
    .join('');
}

/** The words that find a text: its own, those beside an apostrophe, and `saint` for `st`. */
export function termsOfText(text: string): string[] {
  const words = new Set([...wordsOf(text), ...wordsOf(text.replace(APOSTROPHES, ' '))]);
  const synonyms = SYNONYMS.filter((ways) => ways.some((word) => words.has(word))).flat();
  return [...new Set([...words, ...synonyms])];
}

/** A name is also found by its words run together, as in `stmarys`. */
export function termsOfName(name: string): string[] {
  const runs = wordsOf(name).map((_, start, words) => words.slice(start, start + LONGEST_RUN).join(''));
  return [...new Set([...termsOfText(name), ...runs])];
}
