// The options of `seiche import`, as people type them.
import { InvalidArgumentError } from 'commander';
import { DATE_ORDERS, importTargetSchema, type Correction, type DateOrder } from '#shared/domain/imports.ts';
import { QUANTITIES } from '#shared/domain/series/quantities.ts';
import {
  typedDepthSchema,
  typedLevelSchema,
  typedPositionSchema,
} from '#shared/domain/geography/typed-places.ts';
import { fold } from '#shared/text/text.ts';
import { parseZone } from '#shared/time/typed-zones.ts';
import { parserOf } from './arguments.ts';

export const parseName = parserOf(importTargetSchema.shape.name);

export function parseZoneOption(text: string): string {
  const zone = parseZone(text);
  if (zone === null)
    throw new InvalidArgumentError('Expected a zone such as America/Detroit, EST, UTC or UTC-5.');
  return zone;
}

/** Also takes a pattern such as `DD/MM/YYYY`. */
export function parseDateOrder(text: string): DateOrder {
  const letters = text
    .toLowerCase()
    .replace(/[^a-z]/g, '')
    .replace(/(.)\1+/g, '$1');
  const order = DATE_ORDERS.find((each) => each === letters);
  if (!order) throw new InvalidArgumentError(`Expected one of: ${DATE_ORDERS.join(', ')}.`);
  return order;
}

export const parsePosition = parserOf(typedPositionSchema);
export const parseDepth = parserOf(typedDepthSchema);

/** `temp=air-temperature,°F,2m` or `q=skip`: after the name, any of a quantity, a unit and a depth. */
export function parseCorrection(text: string): [column: string, Correction] {
  const [, column = '', rest = ''] = /^(.+)=([^=]+)$/.exec(text) ?? [];
  const parts = rest.split(/;|(?<!\d),|,(?!\d)/).flatMap((part) => part.trim() || []);
  if (column.trim() === '' || parts.length === 0)
    throw new InvalidArgumentError('Expected NAME=QUANTITY,UNIT,DEPTH or NAME=skip.');
  const correction: Correction = {};
  for (const part of parts) Object.assign(correction, correctionOf(part, correction));
  return [column.trim(), correction];
}

function correctionOf(part: string, earlier: Correction): Correction {
  const word = fold(part).replace(/[\s_]+/g, '-');
  if (word === 'skip') return { isSkipped: true };
  if (word === 'other') return { standardName: null };
  if (word === 'no-depth') return { depth: null };
  if (/^-?[\d.,]+ ?(m|cm|ft)$/i.test(part)) return { depth: parserOf(typedLevelSchema)(part) };
  // A word such as pH is a quantity and also its unit.
  if (earlier.standardName !== undefined) return { unit: part };
  const quantity = QUANTITIES.find(({ id, title }) => [id, fold(title).replaceAll(' ', '-')].includes(word));
  const standardName =
    QUANTITIES.flatMap(({ standardNames }) => standardNames).find(
      (name) => fold(name).replaceAll('_', '-') === word,
    ) ??
    quantity?.retitles ??
    quantity?.standardNames[0];
  if (standardName) return { standardName };
  if (/^[a-z]{3,}(-[a-z]{3,})+$/.test(word) && !word.startsWith('deg'))
    throw new InvalidArgumentError(
      `"${part}" is not a quantity that Seiche knows, such as water-temperature.`,
    );
  return { unit: part };
}
