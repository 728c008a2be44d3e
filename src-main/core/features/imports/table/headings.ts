// What a heading says of its column: a label, a unit and a depth, in whatever way they are written.
import { fold } from '#shared/text/text.ts';
import { unitIdOf } from '#shared/units/spellings.ts';
import { converter } from '#shared/units/systems.ts';
import { UNITS } from '#shared/units/table.ts';

export interface Heading {
  /** What is measured, in the file's words. */
  label: string;
  /** The label and any depth, as a parameter's name. */
  name: string;
  unit: string | null;
  depth: number | null;
}

/** Onset and In-Situ add serial numbers, which change with the logger while the site stays. */
const SERIAL_NUMBERS = /[\s(]*\b(LGR|SEN) S\/N.*$|\s*\(\d{5,}\)/gi;
const BRACKETED = /^(.*?)\s*[([]([^()[\]]*(?:\([^()]*\))?)[)\]]([^()[\]]*)$/;
const LENGTH = 'm|cm|ft|met(?:er|re)s?|feet';
const DEPTH = new RegExp(
  String.raw`(?<![\p{L}\d.,])(0_\d+|\.\d+|\d+(?:[.,p]\d+)?) ?(${LENGTH})(?![\p{L}\d/])`,
  'iu',
);
/** A height over the bed is no depth, and `temp_2_5m` may be at 2.5 m or the second sensor at 5 m. */
const UNSURE_DEPTH = /\b(above|off|from) (the )?(bottom|bed)|(?<![a-z\d])[1-9]\d?_[27]?5 ?m/i;
/** The patterns here would take seconds over a page of text. */
const LONGEST_HEADING = 300;
/** GLEON's names end in the depth in meters, and leave the unit unsaid. */
const GLEON = /^(wtr|doobs|dosat)[_ ](\d+(?:[.,]\d+)?|surface)$/i;
const GLEON_UNITS: Partial<Record<string, string>> = {
  wtr: 'celsius',
  doobs: 'milligrams_per_liter',
  dosat: 'percent',
};

/** A unit's id, or the spelling of an unknown one. A sign such as ° or µ may have been mangled on its way. */
export function readUnit(text: string): string | null {
  const bare = text
    .trim()
    .slice(0, LONGEST_HEADING)
    .replaceAll('Â', '')
    .replace(/^[([](.*)[)\]]$/, '$1');
  if (/^(-+|n\/?a)$/i.test(bare)) return null;
  return unitIdOf(
    bare.replace(/^(?:[^ -~]{1,3}|[?o])(?= ?[CF]$)/, '°').replace(/^(?:[^ -~]{1,3}|\?)(?=(S|g|mol)\b)/, 'µ'),
  );
}

export function isUnit(text: string): boolean {
  return UNITS.has(readUnit(text) ?? '');
}

/** `statedUnit` is from a row of units, or from the notes above the table. */
export function readHeading(heading: string, statedUnit: string): Heading {
  const text = heading.slice(0, LONGEST_HEADING).normalize('NFKC').replace(SERIAL_NUMBERS, '').trim();
  const [, gleonName = '', gleonDepth] = GLEON.exec(text) ?? [];
  const [label, ownUnit] = gleonDepth
    ? [text, GLEON_UNITS[gleonName.toLowerCase()] ?? null]
    : splitUnit(text);
  return {
    label,
    name: fold(label)
      .replace(/(\d),(\d)/, '$1.$2')
      .replace(/(?:[^\p{L}\d.]|\.(?!\d))+/gu, '_')
      .replace(/^_|_$/g, ''),
    unit: isUnit(statedUnit) ? readUnit(statedUnit) : (ownUnit ?? readUnit(statedUnit)),
    depth: depthIn(gleonDepth ? `${gleonDepth} m` : label),
  };
}

function depthIn(label: string): number | null {
  if (UNSURE_DEPTH.test(label)) return null;
  const [, number, unit = ''] = DEPTH.exec(label) ?? [];
  if (number === undefined) return /(?<![a-z])surface(?![a-z])/i.test(label) ? 0 : null;
  return converter(unitIdOf(unit.toLowerCase()) ?? '', 'meters')(Number(number.replace(/[,p_]/i, '.')));
}

/** Takes the unit from brackets, from after a comma, or from the last words. */
function splitUnit(text: string): [label: string, unit: string | null] {
  const [, before = '', inside, after = ''] = BRACKETED.exec(text) ?? /^(.*?),\s+(.*)$/.exec(text) ?? [];
  // A longer word in brackets, such as "bottom", says more of the sensor and is no unit.
  if (
    inside !== undefined &&
    before !== '' &&
    !DEPTH.test(inside) &&
    (isUnit(inside) || !/[a-z]{5}/i.test(inside))
  )
    return [`${before} ${after}`.trim(), readUnit(inside)];

  // The underscore of 0_5m is a decimal point.
  const words = text.split(/(?:\s|(?<!\d)_|_(?!\d))+/);
  for (const count of [2, 1]) {
    const [label, last] = [words.slice(0, -count), words.slice(-count)];
    const unit = [last.join(' '), last.join('/')].find(isUnit);
    // The m of "5 m" belongs to the depth.
    const isOfDepth =
      DEPTH.test(words.slice(-count - 1).join(' ')) && new RegExp(`^(${LENGTH})$`, 'i').test(unit ?? '');
    if (unit && label.length > 0 && !isOfDepth) return [label.join(' '), readUnit(unit)];
  }
  return [text, null];
}
