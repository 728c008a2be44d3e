export interface BackoffPolicy {
  first: number;
  longest: number;
}

/** Doubles with each failure in a row. Jitter keeps many clients from returning at the same moment. */
export function backoffDelay(failures: number, { first, longest }: BackoffPolicy): number {
  const ceiling = Math.min(first * 2 ** (failures - 1), longest);
  return ceiling * (0.5 + Math.random() / 2);
}
