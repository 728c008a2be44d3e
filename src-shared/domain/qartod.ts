/** Quality flags as the portal sends them. `none` is Seiche's own, for a value that came without one. */
export const QARTOD = { none: 0, good: 1, notEvaluated: 2, suspect: 3, failed: 4, missing: 9 } as const;

/** A value that is flagged as missing, yet is there, counts as failed. So does an impossible one. */
export function hasFailed(flag: number): boolean {
  return flag === QARTOD.failed || flag === QARTOD.missing;
}

/** A value that came with no flag has not been evaluated either. */
export function isUnevaluated(flag: number): boolean {
  return flag === QARTOD.none || flag === QARTOD.notEvaluated;
}

/** Whether there is a reading, and one that may be shown or judged as data. */
export function isUsable<R extends { qartod: number }>(reading: R | null | undefined): reading is R {
  return !!reading && !hasFailed(reading.qartod);
}

/** A word for a value that should be doubted, or null. */
export function flagWarning(flag: number): string | null {
  if (hasFailed(flag)) return 'Failed';
  return flag === QARTOD.suspect ? 'Suspect' : null;
}

/** Anything lower stands for a missing value. */
export const LOWEST_REAL_VALUE = -998;
/** Anything higher also stands for a missing value, such as NetCDF's default fill of 9.97e36. */
export const HIGHEST_REAL_VALUE = 1e30;

function higherOf(ranks: readonly number[]): (a: number, b: number) => number {
  return (a, b) => (ranks.indexOf(b) > ranks.indexOf(a) ? b : a);
}

const { none, good, notEvaluated, suspect, failed, missing } = QARTOD;

/** The flag of one value that had two tests. A test that was passed outranks one that was not run. */
export const rolledUpFlag = higherOf([none, missing, notEvaluated, good, suspect, failed]);

/** The flag of what is made from two values, which is good only if both are. */
export const worseFlag = higherOf([good, none, notEvaluated, suspect, missing, failed]);
