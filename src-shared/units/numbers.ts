// A double holds about 16 digits; arithmetic spoils the last few.
const TRUSTED_DIGITS = 12;

/** The powers of ten that a double holds exactly. */
const POWERS = Array.from({ length: 23 }, (_, exponent) => Number(`1e${exponent}`));

/** Drops the digits that only arithmetic put there, so that 0.1 + 0.2 is 0.3. */
export function trimNoise(value: number): number {
  // Rounds by arithmetic where that is exact, because going through text is ten times slower.
  const power = POWERS[TRUSTED_DIGITS - 1 - Math.floor(Math.log10(Math.abs(value)))];
  return power ? Math.round(value * power) / power : Number(value.toPrecision(TRUSTED_DIGITS));
}

/** The nearest number from `least` to `most`. If the two cross, `most` wins. NaN stays NaN. */
export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}
