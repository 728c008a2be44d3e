// Whether 09/10/23 is in September or October is settled by the file's other dates, or by nobody but the user.
import { DATE_ORDERS, type DateOrder } from '#shared/domain/imports.ts';
import { DAY } from '#shared/time/time.ts';
import { StampReader, type WrittenDate } from './stamps.ts';

export interface OrderEvidence {
  /** The orders that fit best. It is empty where no date needs one. */
  orders: DateOrder[];
  /** A date that the orders read differently. */
  example: string;
  /** For each order that fits fewer dates than another, the first that it cannot read. */
  misfits: Partial<Record<DateOrder, string>>;
}

/** One stray date cannot outvote this many. */
const DECISIVE_LEAD = 3;

/** Reads only as far as it must. */
export async function weighDateOrders(runs: AsyncIterable<readonly string[]>): Promise<OrderEvidence> {
  const reader = new StampReader();
  const votes = DATE_ORDERS.map((order) => ({ order, dates: 0, midnights: 0, misfit: '' }));
  let [example, step, plainDates] = ['', 0, 0];
  let last: { date: WrittenDate; sinceMidnight: number } | null = null;

  for await (const stamps of runs) {
    for (const stamp of stamps) {
      if (!reader.read(stamp) || !reader.date) continue;
      const [date, { sinceMidnight }] = [reader.date, reader.clock];
      if (date.text === last?.date.text) {
        step = Math.abs(sinceMidnight - last.sinceMidnight) || step;
      } else if (date.isPlain) {
        plainDates++;
      } else {
        if (new Set(Object.values(date.days)).size > 1) example ||= stamp.trim();
        for (const vote of votes) {
          const [day, before] = [date.days[vote.order], last?.date.days[vote.order]];
          if (day === undefined) vote.misfit ||= stamp.trim();
          else vote.dates++;
          // Only a record that keeps its pace through midnight shows which number is the day.
          const days = (day ?? NaN) - (before ?? NaN);
          const gap = Math.abs(days + sinceMidnight - (last?.sinceMidnight ?? NaN));
          if (Math.abs(days) === DAY && gap <= 2 * step) vote.midnights++;
        }
      }
      last = { date, sinceMidnight };
    }
    const [best = 0, second = 0] = votes
      .map(({ dates, midnights }) => dates + midnights)
      .sort((a, b) => b - a);
    if (best - second >= DECISIVE_LEAD || (plainDates > 0 && best === 0)) break;
  }

  const mostDates = Math.max(...votes.map(({ dates }) => dates));
  const best = Math.max(...votes.map(({ dates, midnights }) => dates + midnights));
  const orders = votes
    .filter(({ dates, midnights }) => best > 0 && dates + midnights === best)
    .map(({ order }) => order);
  return {
    orders: example === '' ? orders.slice(0, 1) : orders,
    example,
    misfits: Object.fromEntries(
      votes.filter(({ dates }) => dates < mostDates).map(({ order, misfit }) => [order, misfit]),
    ),
  };
}

/** The order that a heading spells out, as in `Date (MM/DD/YYYY)`. */
export function orderIn(heading: string): DateOrder | undefined {
  const [, ...fields] = /(dd?|mm?|y{2,4})[-/._](dd?|mm?)[-/._](dd?|y{2,4})/.exec(heading.toLowerCase()) ?? [];
  const letters = fields.map((field) => field.charAt(0)).join('');
  return DATE_ORDERS.find((order) => order === letters);
}
