const COMPASS_POINTS = 'N NNE NE ENE E ESE SE SSE S SSW SW WSW W WNW NW NNW'.split(' ');

/** Which way a bearing points, if its standard name says. */
export function bearingSense(standardName: string | null): 'from' | 'toward' | null {
  if (standardName?.includes('from_direction')) return 'from';
  return standardName?.includes('to_direction') ? 'toward' : null;
}

/** A bearing in degrees from 0 to 360, whatever its unit and wherever its instrument starts to count. */
export function compassDegrees(value: number, fullTurn: number): number {
  const degrees = value * (360 / fullTurn);
  return degrees < 0 && degrees >= -360 ? degrees + 360 : degrees;
}

/** One of the 16 compass points, or null outside 0 to 360. */
export function compassPoint(degrees: number): string | null {
  if (!(degrees >= 0 && degrees <= 360)) return null;
  return COMPASS_POINTS[Math.round(degrees / 22.5) % 16] ?? null;
}
