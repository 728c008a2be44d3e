// A position and a depth, as people type them into a field or a command.
import { z } from 'zod';
import { trimNoise } from '../../units/numbers.ts';
import { converter } from '../../units/systems.ts';
import { isPossiblePosition, type Position } from './coordinates.ts';

const ANGLE = String.raw`([+-]?\d+(?:[.,]\d+)?)\s*°?\s*`;
const POSITION = new RegExp(String.raw`^\(?${ANGLE}([ns]?)(?:\s*[,;/]\s*|\s+)${ANGLE}([ew]?)\)?$`, 'i');
const DEPTH = /^(-?(?:\d+(?:[.,]\d+)?|[.,]\d+)) ?(m|meters?|metres?|cm|ft|feet)?$/i;

/** A run of spaces could be shared out among the patterns' optional ones in millions of ways. */
const plain = (text: string): string =>
  text
    .trim()
    .replace(/\s+/g, ' ')
    .replace(/[\p{Pd}−]/gu, '-');

function readPosition(text: string): Position {
  const [, north = '', south, east = '', west] = POSITION.exec(plain(text)) ?? [];
  const degrees = (number: string, isFlipped: boolean): number =>
    isFlipped ? -Math.abs(Number(number.replace(',', '.'))) : Number(number.replace(',', '.'));
  return {
    latitude: degrees(north, /s/i.test(south ?? '')),
    longitude: degrees(east, /w/i.test(west ?? '')),
  };
}

function readDepth(text: string): number {
  const [, number, unit = 'm'] = DEPTH.exec(plain(text)) ?? [];
  const id = /^f/i.test(unit) ? 'feet' : /^c/i.test(unit) ? 'centimeters' : 'meters';
  return converter(id, 'meters')(Number(number?.replace(',', '.')));
}

export const typedPositionSchema = z
  .string()
  .transform(readPosition)
  // Nobody moors a logger on the Antarctic plateau, which is where the Great Lakes are with the two swapped.
  .refine(
    ({ latitude, longitude }) => !(latitude < -75 && longitude > 40 && longitude < 50),
    'The latitude comes first.',
  )
  .refine(
    (position) => isPossiblePosition(position) && position.longitude <= 180,
    'Expected decimal degrees, as in 46.56,-87.39.',
  );

const meters = z.string().transform(readDepth);

export const typedDepthSchema = meters.refine(
  (depth) => depth >= 0 && depth <= 500,
  'Expected meters below the surface, from 0 to 500.',
);

/** One column's sensor can also be in the air. */
export const typedLevelSchema = meters.refine(
  (depth) => Math.abs(depth) <= 500,
  'Expected meters below the surface, up to 500, or a negative height.',
);

/** Meters below the surface, both included. One depth has the same top and bottom. */
export const depthRangeSchema = z
  .object({ top: z.number().min(0), bottom: z.number().max(11_000) })
  .refine(({ top, bottom }) => top <= bottom);
export type DepthRange = z.infer<typeof depthRangeSchema>;

function readDepthRange(text: string): DepthRange {
  const [first = '', last = first, ...rest] = plain(text)
    .replace(/^surface\b/i, '0')
    .split(/\s*(?:-|\.\.+|…|:|\bto\b)\s*/i);
  // In "0-10 ft" the unit is that of both ends.
  const unit = /[a-z]$/i.test(first) ? '' : (/[a-z]+$/i.exec(last)?.[0] ?? '');
  const ends = rest.length > 0 ? [NaN] : [readDepth(first + unit), readDepth(last)].map(trimNoise);
  return { top: Math.min(...ends), bottom: Math.max(...ends) };
}

/** `5`, `0-1`, `2,5 m` or `0 to 10 ft`. */
export const typedDepthRangeSchema = z
  .string()
  .transform(readDepthRange)
  .refine(
    (range) => depthRangeSchema.safeParse(range).success,
    'Expected meters below the surface, such as 5 or 0-1.',
  );

/** As `--depth` takes it. */
export function formatDepthRange({ top, bottom }: DepthRange): string {
  return top === bottom ? String(top) : `${top}-${bottom}`;
}
