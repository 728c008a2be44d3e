import type { DateOrder, DecimalMark, Preview, Tally } from '#shared/domain/imports.ts';
import { plural } from '#shared/text/text.ts';
import { formatUtcDay } from '#shared/time/time.ts';

export const ORDER_TITLES: Record<DateOrder, string> = {
  dmy: 'Day, month, year',
  mdy: 'Month, day, year',
  ymd: 'Year, month, day',
};

export const MARK_TITLES: Record<DecimalMark, string> = {
  point: 'Point: 1,250 is over a thousand',
  comma: 'Comma: 1,250 is one and a quarter',
};

/** The month is a word, so that a wrong date order shows. */
export const understoodTime = new Intl.DateTimeFormat('en-US', {
  dateStyle: 'medium',
  timeStyle: 'medium',
  hourCycle: 'h23',
  timeZone: 'UTC',
});

/** Until these are answered, the times in a preview are a guess. */
export function areTimesOpen({ questions }: Pick<Preview, 'questions'>): boolean {
  return questions.some(({ about }) => about !== 'decimalMark');
}

export function describeRows(
  tally: Pick<Tally, 'rows' | 'first' | 'last'> & Partial<Pick<Preview, 'questions' | 'isWhole'>>,
): string {
  const { rows, first, last, questions = [], isWhole = true } = tally;
  const count = `${isWhole ? '' : 'At least '}${plural(rows, 'row')}`;
  if (first === null || last === null || areTimesOpen({ questions })) return count;
  return `${count}, from ${formatUtcDay(first)}${isWhole ? ` to ${formatUtcDay(last)}` : ''} (UTC)`;
}
