import { at } from '../points.ts';
import type { Amounts } from './amounts.ts';
import { spanning, type Doubted, type Track } from './track.ts';
import type { Tuning } from './tunings.ts';

/** QARTOD's gross range test, with the narrower range that only makes a value suspect. */
export function findOutOfRange(track: Track, { likely }: Tuning, say: Amounts): Doubted[] {
  if (!likely) return [];
  const [{ values }, [min, max]] = [track, likely];
  const found: Doubted[] = [];
  for (let i = 0; i < values.length; i++) {
    if (at(values, i) >= min && at(values, i) <= max) continue;
    const [first, side] = [i, at(values, i) > max ? 1 : -1];
    const limit = side > 0 ? max : min;
    let furthest = at(values, i);
    while (i + 1 < values.length && side * (at(values, i + 1) - limit) > 0)
      if (side * (at(values, ++i) - furthest) > 0) furthest = at(values, i);
    const reason = `It reads ${say.value(furthest)}, and is hardly ever ${side > 0 ? 'above' : 'below'} ${say.value(limit)}.`;
    found.push({ ...spanning(track, first, i), test: 'range', reason });
  }
  return found;
}
