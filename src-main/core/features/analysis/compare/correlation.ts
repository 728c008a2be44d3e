// Correlations from sums of products, which is the form in which one Fourier transform gives them at every lag.
import { clamp } from '#shared/units/numbers.ts';
import type { Pace } from '#core/base/pacer.ts';
import { at } from '#core/model/points.ts';

const RADIANS = Math.PI / 180;
/** Against its own sum of squares, a smaller variance is the noise of arithmetic. */
const LEAST_VARIANCE = 1e-9;

export type Term = (value: number) => number;

/** The sum over the pairs of the first's term `i` times the second's term `j`. Term 0 is always 1. */
export type Sums = (i: number, j: number) => number;

const CIRCULAR_TERMS: Term[] = [
  () => 1,
  (degrees) => Math.cos(degrees * RADIANS),
  (degrees) => Math.sin(degrees * RADIANS),
  (degrees) => Math.cos(2 * degrees * RADIANS),
  (degrees) => Math.sin(2 * degrees * RADIANS),
];

/** Plain values are counted from one of them, or the sums would lose a level's centimeters to its meters. */
export function termsOf(values: Float64Array, isDirection: boolean): Term[] {
  if (isDirection) return CIRCULAR_TERMS;
  const origin = at(values, values.length >> 1);
  return [() => 1, (value) => value - origin, (value) => (value - origin) ** 2];
}

export async function sumsOf(
  [first, second]: [Float64Array, Float64Array],
  [firstTerms, secondTerms]: [Term[], Term[]],
  pace: Pace,
): Promise<Sums> {
  const width = secondTerms.length;
  const [sums, row] = [new Float64Array(firstTerms.length * width), new Float64Array(width)];
  for (let pair = 0; pair < first.length; pair++) {
    secondTerms.forEach((term, j) => (row[j] = term(at(second, pair))));
    firstTerms.forEach((term, i) => {
      const own = term(at(first, pair));
      for (let j = 0; j < width; j++) sums[i * width + j] = at(sums, i * width + j) + own * at(row, j);
    });
    if (pair % 4096 === 0) await pace();
  }
  return (i, j) => at(sums, i * width + j);
}

/** The correlation that suits the two series. It is NaN where one of them does not vary. */
export function correlationOf(sums: Sums, isFirstDirection: boolean, isSecondDirection: boolean): number {
  const r = isFirstDirection
    ? (isSecondDirection ? circular : circularLinear)(sums)
    : isSecondDirection
      ? circularLinear((i, j) => sums(j, i))
      : pearson(sums);
  return clamp(r, -1, 1);
}

/** `n` times a variance, from `n`, a sum and a sum of squares. */
function spread(count: number, sum: number, squares: number): number {
  const left = squares - sum ** 2 / count;
  return left > LEAST_VARIANCE * squares ? left : NaN;
}

function covariance(sums: Sums, i: number): number {
  return sums(i, 1) - (sums(i, 0) * sums(0, 1)) / sums(0, 0);
}

function pearson(sums: Sums): number {
  const count = sums(0, 0);
  return (
    covariance(sums, 1) /
    Math.sqrt(spread(count, sums(1, 0), sums(2, 0)) * spread(count, sums(0, 1), sums(0, 2)))
  );
}

/** Fisher and Lee's (1983), which needs no mean direction, so winds from all round the compass suit it. */
function circular(sums: Sums): number {
  const count = sums(0, 0);
  const first = count * spread(count, Math.hypot(sums(3, 0), sums(4, 0)), count);
  const second = count * spread(count, Math.hypot(sums(0, 3), sums(0, 4)), count);
  return (4 * (sums(1, 1) * sums(2, 2) - sums(1, 2) * sums(2, 1))) / Math.sqrt(first * second);
}

/** Mardia's (1976): how well the cosine and sine of the first, together, tell the second. It has no sign. */
function circularLinear(sums: Sums): number {
  const count = sums(0, 0);
  const cosines = spread(count, sums(1, 0), (count + sums(3, 0)) / 2);
  const sines = spread(count, sums(2, 0), (count - sums(3, 0)) / 2);
  const both = sums(4, 0) / 2 - (sums(1, 0) * sums(2, 0)) / count;
  const [withCosine, withSine] = [covariance(sums, 1), covariance(sums, 2)];
  const explained =
    (withCosine ** 2 * sines + withSine ** 2 * cosines - 2 * withCosine * withSine * both) /
    (cosines * sines - both ** 2);
  return Math.sqrt(explained / spread(count, sums(0, 1), sums(0, 2)));
}
