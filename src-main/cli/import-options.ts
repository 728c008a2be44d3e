// The options of `seiche import`, as people type them.
import { InvalidArgumentError } from 'commander';
import { isPossiblePosition, type Position } from '#shared/domain/coordinates.ts';
import { DATE_ORDERS, importTargetSchema, type Correction, type DateOrder } from '#shared/domain/imports.ts';
import { QUANTITIES } from '#shared/domain/quantities.ts';
import { fold } from '#shared/text/text.ts';
import { parseZone } from '#shared/time/typed-zones.ts';
import { converter } from '#shared/units/systems.ts';

export function parseName(text: string): string {
  const { data, error } = importTargetSchema.shape.name.safeParse(text);
  if (data === undefined) throw new InvalidArgumentError(error.issues[0]?.message ?? '');
  return data;
}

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

const ANGLE = String.raw`([+-]?\d+(?:[.,]\d+)?)\s*°?\s*`;
const POSITION = new RegExp(String.raw`^\(?${ANGLE}([ns]?)(?:\s*[,;/]\s*|\s+)${ANGLE}([ew]?)\)?$`, 'i');

export function parsePosition(text: string): Position {
  const [, north = '', south, east = '', west] = POSITION.exec(text.replace(/[\p{Pd}−]/gu, '-')) ?? [];
  const degrees = (number: string, isFlipped: boolean): number =>
    isFlipped ? -Math.abs(Number(number.replace(',', '.'))) : Number(number.replace(',', '.'));
  const position = {
    latitude: degrees(north, /s/i.test(south ?? '')),
    longitude: degrees(east, /w/i.test(west ?? '')),
  };
  // Nobody moors a logger on the Antarctic plateau, which is where the Great Lakes are with the two swapped.
  if (position.latitude < -75 && position.longitude > 40 && position.longitude < 50)
    throw new InvalidArgumentError('The latitude comes first.');
  if (isPossiblePosition(position) && position.longitude <= 180) return position;
  throw new InvalidArgumentError('Expected decimal degrees, as in 46.56,-87.39.');
}

const DEPTH = /^(-?\d+(?:[.,]\d+)?|[.,]\d+) ?(m|meters?|metres?|cm|ft|feet)?$/i;

export function parseDepth(text: string): number {
  const [, number, unit = 'm'] = DEPTH.exec(text) ?? [];
  const id = /^f/i.test(unit) ? 'feet' : /^c/i.test(unit) ? 'centimeters' : 'meters';
  const depth = converter(id, 'meters')(Number(number?.replace(',', '.')));
  if (depth >= 0 && depth <= 500) return depth;
  throw new InvalidArgumentError('Expected meters below the surface, from 0 to 500.');
}

/** `temp=air-temperature,°F,2m` or `q=skip`: after the name, any of a quantity, a unit and a depth. */
export function parseCorrection(text: string): [column: string, Correction] {
  const [, column = '', rest = ''] = /^(.+)=([^=]+)$/.exec(text) ?? [];
  if (column === '') throw new InvalidArgumentError('Expected NAME=QUANTITY,UNIT,DEPTH or NAME=skip.');
  const parts = rest.split(/;|(?<!\d),|,(?!\d)/).map((part) => part.trim());
  return [column.trim(), Object.assign({}, ...parts.filter(Boolean).map(correctionOf)) as Correction];
}

function correctionOf(part: string): Correction {
  const word = fold(part).replace(/[\s_]+/g, '-');
  if (word === 'skip') return { isSkipped: true };
  if (word === 'other') return { standardName: null };
  if (/^[\d.,]+ ?(m|cm|ft)$/i.test(part)) return { depth: parseDepth(part) };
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
