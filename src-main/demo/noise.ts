/** The same number in [0, 1) for the same integers, on every run. */
export function random(...keys: number[]): number {
  let hash = 0x9e3779b9;
  for (const key of keys) {
    hash = Math.imul(hash ^ key, 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
    hash ^= hash >>> 16;
  }
  return (hash >>> 0) / 2 ** 32;
}

/** Wanders smoothly between -1 and 1, changing course about once a `period`. */
export function drift(seed: number, time: number, period: number): number {
  const step = Math.floor(time / period);
  const along = time / period - step;
  const eased = along * along * (3 - 2 * along);
  return 2 * (random(seed, step) * (1 - eased) + random(seed, step + 1) * eased) - 1;
}

export function pick<T>(items: readonly [T, ...T[]], index: number): T {
  return items[index % items.length] ?? items[0];
}
