import { formatBytes, plural } from '../text/text.ts';
import { formatDuration, HOUR } from '../time/time.ts';
import type { FileItem, FileJob, Job, PlatformItem, PlatformJob, Progress } from './downloads.ts';
import { areSimulated } from './imports.ts';
import { sourceIdOf } from './platform-key.ts';

const COMPACT = { notation: 'compact', maximumSignificantDigits: 2 } as const;

/** How often the app updates a folder that it keeps current. */
export const KEPT_FOLDER_INTERVAL = 6 * HOUR;

export function sourcesOf({ items }: PlatformJob): string[] {
  return [...new Set(items.map(({ platformKey }) => sourceIdOf(platformKey)))];
}

export function isFileJob(job: Job): job is FileJob {
  return 'catalogId' in job.request;
}

export function isUnderWay({ state }: Pick<Job, 'state'>): boolean {
  return state === 'queued' || state === 'running';
}

export function isEnded({ state }: Pick<Job, 'state'>): boolean {
  return state === 'done' || state === 'incomplete' || state === 'cancelled';
}

/** The note of a platform that has values, none of which could go into a file. */
export const ALL_LEFT_OUT = 'No value is left to write.';

/** The note of a platform whose values were to go into one file with the others', which was not written. */
export const NOT_WRITTEN = 'Its values are in the library.';

/** Begins the note on a file whose rows another file of its folder has too. */
export const OVERLAP = 'Reading the whole folder counts rows twice:';

/** Many of a lake's platforms have nothing to give, and a line for each would bury the others. */
export function isPassedOver(
  { request }: PlatformJob,
  { platformKey, state, files, notes }: PlatformItem,
): boolean {
  return (
    state === 'done' &&
    files.length === 0 &&
    !notes.includes(ALL_LEFT_OUT) &&
    !notes.includes(NOT_WRITTEN) &&
    !request.platformKeys.includes(platformKey)
  );
}

/** Says which records of a lake were left out because another source gives the same station. */
export function describeTwins({ items }: Pick<PlatformJob, 'items'>): string | null {
  const pairs = items.flatMap(({ platform, twins = [] }) =>
    twins.map((twin) => `${twin} (same as ${platform})`),
  );
  if (pairs.length === 0) return null;
  return `Left out, so that no station comes twice: ${pairs.join(', ')}. Such a record may have other years and parameters. To get it, name it in the command, or download it from its own page.`;
}

/** Said at the end too, since a note on one platform of many is easily missed. */
export function describeOverlap({ items }: PlatformJob): string | null {
  const count = items.filter(({ notes }) => notes.some((note) => note.startsWith(OVERLAP))).length;
  if (count === 0) return null;
  return `${OVERLAP} it also has another download of ${plural(count, 'platform')} for some of these days.`;
}

/** The names of what it has written, within its folder. */
export function filesOf({ items }: Job): string[] {
  return [...new Set(items.flatMap(({ files }) => files))];
}

/** The progress of the whole job, from 0 to 1, as far as its items tell. */
export function fractionOf(job: Job): number {
  if (!isFileJob(job)) return job.items.filter(({ state }) => state !== 'pending').length / job.items.length;
  // The extra byte gives a file of no size, or of unknown size, a share too.
  const whole = ({ size }: FileItem): number => (size ?? 0) + 1;
  const part = (item: FileItem): number =>
    item.state === 'pending' ? Math.min(item.received, item.size ?? 0) : whole(item);
  return sum(job.items.map(part)) / sum(job.items.map(whole));
}

/** Such as `5,000 values in 2 files`. */
export function describeYield(job: Job, isSimulated = false): string {
  const keys = isFileJob(job) ? [] : job.items.map(({ platformKey }) => platformKey);
  const mark = areSimulated({ isSimulated }, keys) ? 'simulated ' : '';
  const count = filesOf(job).length;
  if (!isFileJob(job))
    return `${plural(sum(job.items.map(({ values }) => values)), `${mark}value`)} in ${plural(count, 'file')}`;
  const bytes = sum(job.items.map(({ state, received }) => (state === 'done' ? received : 0)));
  return `${formatBytes(bytes)} in ${plural(count, `${mark}file`)}`;
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

export function describeProgress(progress: Progress): string {
  const { fraction, activity, valuesPerSecond, bytesPerSecond, timeLeft } = progress;
  return [
    `${Math.floor(fraction * 100)}%`,
    activity,
    valuesPerSecond !== null && `${valuesPerSecond.toLocaleString('en-US', COMPACT)} values/s`,
    bytesPerSecond && `${formatBytes(bytesPerSecond)}/s`,
    timeLeft !== null && `${formatDuration(timeLeft)} left`,
  ]
    .filter(Boolean)
    .join(' · ');
}

export function describeOutcome(job: Job, isSimulated: boolean): { title: string; body: string } {
  return {
    title: job.state === 'done' ? 'Download finished' : 'Download incomplete',
    body: `${job.title}: ${describeYield(job, isSimulated)}.`,
  };
}
