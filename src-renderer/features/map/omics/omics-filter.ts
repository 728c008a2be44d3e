import type { Omics, OmicsSample } from '#shared/domain/map-data.ts';
import { formatUtcDay, parseUtcDay } from '#shared/time/time.ts';

export const ALL_TERMS = 'all';
const FIRST_DAY = '2010-01-01';

/** Days are UTC, both included. One that the user has cleared is empty, and then no sample is shown. */
export interface OmicsFilter {
  term: string;
  from: string;
  to: string;
}

export type DayProblems = Partial<Record<'from' | 'to', string>>;

export function dayProblems({ from, to }: Pick<OmicsFilter, 'from' | 'to'>, today: string): DayProblems {
  const isReversed = from !== '' && to !== '' && from > to;
  if (from > today) return { from: 'Start date cannot be after today' };
  if (to > today) return { to: 'End date cannot be after today' };
  if (!isReversed) return {};
  return { from: 'Start date cannot be after the end date', to: 'End date cannot be before the start date' };
}

/** `term,from,to` */
export function parseOmicsFilter(text: string | null, today: string): OmicsFilter {
  const [term = '', from, to] = text?.split(',').map((part) => part.trim()) ?? [];
  const dayOr = (day: string | undefined, usual: string): string =>
    day !== undefined && (day === '' || parseUtcDay(day) !== null) ? day : usual;
  const days = { from: dayOr(from, FIRST_DAY), to: dayOr(to, today) };
  const isSound = Object.keys(dayProblems(days, today)).length === 0;
  return { term: term || ALL_TERMS, ...(isSound ? days : { from: FIRST_DAY, to: today }) };
}

export function formatOmicsFilter({ term, from, to }: OmicsFilter): string {
  return [term, from, to].join(',');
}

export interface SampleChoice {
  samples: OmicsSample[];
  /** Null for all terms, which is also what an unknown one means. */
  term: Omics['terms'][number] | null;
}

/** A zero is a term looked for and not found, so it does not count. */
export function chooseSamples({ terms, samples }: Omics, filter: OmicsFilter): SampleChoice {
  const term = terms.find(({ name }) => name === filter.term) ?? null;
  if (!filter.from || !filter.to) return { samples: [], term };
  return {
    term,
    samples: samples.filter(({ time, values }) => {
      const day = formatUtcDay(time);
      const amounts = term ? [values[term.name] ?? 0] : Object.values(values);
      return day >= filter.from && day <= filter.to && amounts.some((amount) => amount !== 0);
    }),
  };
}
