/** Quality flags as the portal sends them. `none` is Seiche's own, for a value that came without one. */
export const QARTOD = { none: 0, good: 1, notEvaluated: 2, suspect: 3, failed: 4, missing: 9 } as const;

/** A word for a value that should be doubted, or null. */
export function flagWarning(flag: number): string | null {
  if (flag === QARTOD.failed) return 'Failed';
  return flag === QARTOD.suspect ? 'Suspect' : null;
}
