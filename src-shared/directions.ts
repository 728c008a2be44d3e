const COMPASS_POINTS = 'N NNE NE ENE E ESE SE SSE S SSW SW WSW W WNW NW NNW'.split(' ');

/** Whether a parameter is a bearing, and which way it points. A directional spread is not one. */
export function bearingSense(standardName: string | null): 'from' | 'toward' | null {
  if (standardName?.includes('from_direction')) return 'from';
  return standardName?.includes('to_direction') ? 'toward' : null;
}

/** Whether a series must be averaged as vectors. An archive's own columns go by many more names. */
export function isBearing(
  { name, standardName }: { name: string; standardName: string | null },
  unitId: string,
): boolean {
  const names = `${name} ${standardName ?? ''}`;
  const isNamedSo =
    /dir|heading|orientation|course|bearing|azimuth/i.test(names) && !/spread|std|sigma/i.test(names);
  return bearingSense(standardName) !== null || (unitId === 'degree' && isNamedSo);
}

/** One of the 16 compass points, or null outside 0 to 360. */
export function compassPoint(degrees: number): string | null {
  if (!(degrees >= 0 && degrees <= 360)) return null;
  return COMPASS_POINTS[Math.round(degrees / 22.5) % 16] ?? null;
}
