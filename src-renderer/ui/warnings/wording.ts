import type { WarningReport } from '#shared/domain/warnings.ts';
import { plural } from '#shared/text/text.ts';
import { formatAge } from '#shared/time/time.ts';

export const NOT_CANADA = 'Canadian waters are not covered.';

export function issuerOf(isSimulated: boolean): string {
  return isSimulated ? 'The simulated weather service' : 'The US National Weather Service';
}

/** Why there may be warnings that are not shown, or null. */
export function describeGaps({ problem, fetchedAt, skipped }: WarningReport, now: number): string | null {
  if (problem === 'off') return 'Marine warnings are turned off, so there may be some in effect.';
  const sentences = [
    problem && `Warnings could not be fetched${problem === 'offline' ? ' while offline' : ''}.`,
    problem &&
      (fetchedAt === null
        ? 'There may be some in effect.'
        : `The last check was ${formatAge(fetchedAt, now)}, and there may be newer ones.`),
    skipped > 0 && `${plural(skipped, 'alert')} could not be read.`,
  ];
  return sentences.filter(Boolean).join(' ') || null;
}
