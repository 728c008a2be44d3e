/** Quality flags as the portal sends them. `none` is Seiche's own, for a value that came without one. */
export const QARTOD = { none: 0, good: 1, notEvaluated: 2, suspect: 3, failed: 4, missing: 9 } as const;

/** A word for a value that should be doubted, or null. */
export function flagWarning(flag: number): string | null {
  if (flag === QARTOD.failed) return 'Failed';
  return flag === QARTOD.suspect ? 'Suspect' : null;
}

/** Anything lower stands for a missing value. */
export const LOWEST_REAL_VALUE = -998;

// Not the order of the numbers: good outranks not evaluated, and anything outranks missing.
const WEAKEST_FIRST: number[] = [
  QARTOD.none,
  QARTOD.missing,
  QARTOD.notEvaluated,
  QARTOD.good,
  QARTOD.suspect,
  QARTOD.failed,
];

/** The flag that stands for both. */
export function worseFlag(a: number, b: number): number {
  return a === QARTOD.none || WEAKEST_FIRST.indexOf(b) > WEAKEST_FIRST.indexOf(a) ? b : a;
}
