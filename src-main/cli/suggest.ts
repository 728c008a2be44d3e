import { distance } from 'fastest-levenshtein';
import { fold } from '#shared/text/text.ts';

const MOST_SUGGESTIONS = 4;
const LEAST_PART_LENGTH = 3;

/** Writes "Did you mean ...?" for the candidates nearest to what was typed, or null if none is near. */
export function suggest<T>(
  typed: string,
  candidates: readonly T[],
  namesOf: (candidate: T) => string[],
  describe: (candidate: T) => string,
): string | null {
  const wanted = fold(typed);
  const remoteness = (name: string): number =>
    name === wanted
      ? 0
      : wanted.length >= LEAST_PART_LENGTH && name.includes(wanted)
        ? 1
        : distance(name, wanted);
  const near = candidates
    .map((candidate) => ({ candidate, score: Math.min(...namesOf(candidate).map(fold).map(remoteness)) }))
    .filter(({ score }) => score <= Math.max(wanted.length / 3, 1) + 0.5)
    .sort((a, b) => a.score - b.score)
    .map(({ candidate }) => describe(candidate));
  return near.length > 0 ? `Did you mean ${[...new Set(near)].slice(0, MOST_SUGGESTIONS).join(', ')}?` : null;
}
