import { doubtOf } from '#shared/plot.ts';
import { at, type Points } from '../series/points.ts';

/** Means, percentiles and roses leave these out. */
export function isFailed({ flags }: Points, index: number): boolean {
  return doubtOf(at(flags, index)) === 'failed';
}
