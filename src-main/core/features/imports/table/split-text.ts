// Splits delimited text into rows, so that a stray quote or a cut line costs no more than its own cell.
import Papa from 'papaparse';

type Newline = '\n' | '\r';

/** A date, a time of day or Unix seconds. A line that has one is a row, and not the rest of a note. */
const STAMP = /\d:\d\d|\d[-/.]\w{1,3}[-/.]\d|\d{9}/;

/** Unless the text is the last of the file, an unfinished row comes back as `rest`. */
export function splitter(
  separator: string,
  newline: Newline,
  mendsQuotes = true,
): (text: string, isLast: boolean) => { rows: string[][]; rest: string } {
  // Its fast mode measures slower on rows as short as a logger's.
  const parser = new Papa.Parser({ delimiter: separator, newline, fastMode: false });
  const parse = (text: string, isLast: boolean): Papa.ParseResult<string[]> =>
    parser.parse(text, 0, !isLast) as Papa.ParseResult<string[]>;

  return (whole, isLast) => {
    let text = separator === ' ' ? whole.replace(/^[ \t]+/gm, '').replace(/[ \t]+/g, ' ') : whole;
    let parsed = parse(text, isLast);
    if (mendsQuotes && text.includes('"') && parsed.data.length < countOf(newline, text) + Number(isLast)) {
      text = withoutStrayQuotes(text, separator, newline);
      parsed = parse(text, isLast);
    }
    const { data, meta, errors } = parsed;
    // The last cell then holds the rest of the file, whose rows must still be counted.
    const swallowed = errors.some(({ code }) => code === 'MissingQuotes') ? data.at(-1)?.pop() : undefined;
    if (swallowed !== undefined) {
      const [cell = '', ...lines] = swallowed.split(newline);
      data.at(-1)?.push(cell.trim() === '' ? '' : `"${cell}`);
      for (const line of lines) data.push(line.split(separator));
    }
    return { rows: data, rest: text.slice(meta.cursor) };
  };
}

function countOf(newline: Newline, text: string): number {
  let count = 0;
  for (let i = text.indexOf(newline); i !== -1; i = text.indexOf(newline, i + 1)) count++;
  return count;
}

/** A ditto mark, or a quote that its line leaves open, would make one cell of all the rows up to the next quote. */
function withoutStrayQuotes(text: string, separator: string, newline: Newline): string {
  const lines = text.split(newline);
  return lines
    .map((line, index) => {
      const parts = line.split('"');
      const [before, after = ''] = [parts.slice(0, -1).join('"'), parts.at(-1)];
      // A quote that stands alone at the start of a line ends a note.
      const opensCell = before === '' ? /^[^\s,;|]/.test(after) : before.endsWith(separator);
      const isStray =
        parts.length % 2 === 0 &&
        opensCell &&
        STAMP.test(lines.slice(index + 1, index + 3).find((next) => /[^\s,;|]/.test(next)) ?? '');
      return isStray ? before + after : line;
    })
    .join(newline);
}

/**
 * A last line with no line end and too few cells was cut, perhaps within a number. The 2 that is left of 21.5
 * must not pass for a reading, so its last cell gets an ellipsis, and is counted as unreadable.
 */
export function markIfCut(row: string[], earlier: readonly string[][]): string[] {
  const isCut = earlier.length > 0 && earlier.every(({ length }) => length > row.length);
  return isCut && row.at(-1)?.trim() ? row.with(-1, `${row.at(-1)}…`) : row;
}
