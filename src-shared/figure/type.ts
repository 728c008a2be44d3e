// Text is measured from a table, since a command has no canvas to ask.
import pixelWidth from 'string-pixel-width';
import { round, shape, type Attributes, type Shape } from './svg.ts';

/** These three have the same widths. */
export const FONT_FAMILY = "Arial, Helvetica, 'Liberation Sans', sans-serif";

export interface Font {
  size: number;
  isBold?: boolean;
}

export const BODY: Font = { size: 12 };
export const SMALL: Font = { size: 10.5 };
export const HEADING: Font = { size: 12, isBold: true };
export const TITLE: Font = { size: 13.5, isBold: true };

export function lineHeight({ size }: Font): number {
  return size * 1.25;
}

/** The table has Latin letters only. Any other sign is taken to be wide. */
export function widthOf(text: string, { size, isBold = false }: Font = BODY): number {
  const known = text.replace(/[^ -~°µ²³·–−’à-ÿ]/gu, 'W').replace(/[µ–−]/g, '+');
  return 1.02 * pixelWidth(known, { font: 'arial', size, bold: isBold });
}

/** A unit in parentheses counts as one word, and so does a number with its unit. */
const WORDS = /\([^()\n]{1,14}\)\S*|\S*\d \S{1,3}(?!\S)|[\S\u00a0]+/g;

/** Breaks between words, and within one that is longer than a line. */
export function wrap(text: string, room: number, font: Font = BODY): string[] {
  const lines: string[] = [];
  for (const word of text.match(WORDS) ?? []) {
    const longer = `${lines.at(-1) ?? ''} ${word}`;
    if (lines.length > 0 && widthOf(longer, font) <= room) {
      lines[lines.length - 1] = longer;
      continue;
    }
    let line = '';
    for (const sign of word) {
      if (line !== '' && widthOf(line + sign, font) > room) {
        lines.push(line);
        line = '';
      }
      line += sign;
    }
    lines.push(line);
  }
  return lines;
}

/** `y` is the middle of the line. It is moved to the baseline here, which not every editor does for itself. */
export function write(text: string, x: number, y: number, font: Font = BODY, more: Attributes = {}): Shape {
  return shape(
    'text',
    {
      x: round(x),
      y: round(y + 0.35 * font.size),
      'font-size': font.size,
      'font-weight': font.isBold ? 'bold' : undefined,
      ...more,
    },
    text,
  );
}

export function writeLines(
  lines: readonly string[],
  x: number,
  top: number,
  font: Font = BODY,
  more: Attributes = {},
): Shape[] {
  return lines.map((line, row) => write(line, x, top + (row + 0.5) * lineHeight(font), font, more));
}

/** Lines that read upward, centered on `middle`. */
export function writeUpward(lines: readonly string[], left: number, middle: number): Shape {
  return shape(
    'g',
    { transform: `translate(${round(left)} ${round(middle)}) rotate(-90)` },
    writeLines(lines, 0, 0, BODY, { 'text-anchor': 'middle' }),
  );
}
