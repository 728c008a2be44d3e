import type { Job, Progress } from './downloads.ts';
import { plural } from './text.ts';
import { formatDuration } from './time.ts';

const compact = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 2 });

export function isUnderWay({ state }: Pick<Job, 'state'>): boolean {
  return state === 'queued' || state === 'running';
}

export function isEnded({ state }: Pick<Job, 'state'>): boolean {
  return state === 'done' || state === 'incomplete' || state === 'cancelled';
}

export function totalsOf({ items }: Pick<Job, 'items'>): { files: number; values: number } {
  return {
    files: items.reduce((sum, { files }) => sum + files.length, 0),
    values: items.reduce((sum, { values }) => sum + values, 0),
  };
}

export function describeProgress({ fraction, activity, valuesPerSecond, timeLeft }: Progress): string {
  return [
    `${Math.floor(fraction * 100)}%`,
    activity,
    valuesPerSecond !== null && `${compact.format(valuesPerSecond)} values/s`,
    timeLeft !== null && `${formatDuration(timeLeft)} left`,
  ]
    .filter(Boolean)
    .join(' · ');
}

export function describeOutcome(job: Job, isSimulated: boolean): { title: string; body: string } {
  const { files, values } = totalsOf(job);
  return {
    title: job.state === 'done' ? 'Download finished' : 'Download incomplete',
    body: `${job.title}: ${plural(values, isSimulated ? 'simulated value' : 'value')} in ${plural(files, 'file')}.`,
  };
}
