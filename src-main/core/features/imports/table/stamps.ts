// Dates and times of day as they are written in a cell.
import { DATE_ORDERS, type DateOrder } from '#shared/domain/imports.ts';
import { fold } from '#shared/text/text.ts';
import { HOUR, MINUTE, SECOND } from '#shared/time/time.ts';
import { fixedOffsetOf, parseZone } from '#shared/time/typed-zones.ts';

export interface WrittenDate {
  /** The start of the day, under each order in which it is a real one. */
  days: Partial<Record<DateOrder, number>>;
  /** True where the spelling settles the order, as a month's name or a leading year does. */
  isPlain: boolean;
  /** The date as written, with whatever parts it from the time of day. */
  text: string;
}

export interface Clock {
  sinceMidnight: number;
  /** How far ahead of UTC it says that it is. */
  offset: number | null;
}

const MONTHS = [
  'jan', 'fe[bv]', 'mar', 'a[pv]r', 'ma[yi]', 'jun|juin', 'jul|juil', 'aug|aou', 'sep', 'o[ck]t', 'nov', 'de[cz]',
].map((start) => new RegExp(`^(${start})`)); // prettier-ignore

const WEEKDAY = String.raw`\s*(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*[.,]*\s+)?`;
const NAME = String.raw`(\p{L}{3,9})`;
const DAY = String.raw`(?:st|nd|rd|th|er)?`;
const END = String.raw`(?:\.?\s*$|T|\.?[\s,_-]+(?:at\s+)?)`;
const DATES = [
  String.raw`(\d{1,4})[-/. ] ?(\d{1,2})[-/. ] ?(\d{1,4})${END}`,
  String.raw`((?:19|20)\d\d)(\d\d)(\d\d)(?:${END}|(?=\d{4}(?:\d\d)?Z?\s*$))`,
  String.raw`(\d{1,4})${DAY}[-/. ]*${NAME}[-/., ]*(\d{1,4})${END}`,
  String.raw`${NAME}[-/. ]*(\d{1,2})${DAY}[-/, ]+(\d{2,4})${END}`,
].map((pattern) => new RegExp(`^${WEEKDAY}${pattern}`, 'iu'));

/** Where the year, the month and the day stand. */
const PLACES = { dmy: [2, 1, 0], mdy: [2, 0, 1], ymd: [0, 1, 2] } as const;

/** The date with which a cell begins. */
export function parseDate(cell: string): WrittenDate | null {
  const [text, ...fields] =
    DATES.values()
      .map((date) => date.exec(cell))
      .find(Boolean) ?? [];
  if (text === undefined) return null;
  const [first = '', second = ''] = fields;
  const only = /^\d{4}/.test(first) ? 'ymd' : /\D/.test(first) ? 'mdy' : /\D/.test(second) ? 'dmy' : null;
  const days = (only ? ([only] as const) : DATE_ORDERS).flatMap((order) => {
    const [year = '', month = '', day = ''] = PLACES[order].map((place) => fields[place]);
    const start = startOfDay(year, month, day);
    return start === null ? [] : [[order, start] as const];
  });
  return days.length > 0 ? { days: Object.fromEntries(days), isPlain: only !== null, text } : null;
}

function startOfDay(year: string, month: string, day: string): number | null {
  if (!/^(\d\d|1[89]\d\d|2\d{3})$/.test(year) || day.length > 2) return null;
  const century = year.length === 4 ? 0 : Number(year) < 69 ? 2000 : 1900;
  const index = /\D/.test(month) ? MONTHS.findIndex((name) => name.test(fold(month))) : Number(month) - 1;
  const start = Date.UTC(century + Number(year), index, Number(day));
  return new Date(start).getUTCMonth() === index ? start : null;
}

// A lone point is not taken to part hours from minutes, since 12.50 may be decimal hours.
const CLOCKS = [
  String.raw`(\d{1,2}) ?[:h] ?(\d\d?)(?::(\d\d?)([.,]\d+)?)?`,
  String.raw`(\d{1,2})[.-](\d\d)[.-](\d\d)()`,
  String.raw`(\d\d)(\d\d)(?:(\d\d)([.,]\d+)?)?`,
  String.raw`(\d{1,2})()()()(?=\s*[ap])`,
].map((pattern) => new RegExp(String.raw`^${pattern}\s*(?:([ap])\.?\s?m\b\.?)?\s*((?:[+a-z−-].*)?)$`, 'i'));

/** HOBOware writes the halves of the day in the language of the computer that it runs on. */
const HALVES: [words: RegExp, half: string][] = [
  [/\s*(dop\.|vorm\.|ap\.|fm|π\.?μ\.?|上午|午前|오전)\s*/u, 'am'],
  [/\s*(odp\.|nachm\.|ip\.|em|μ\.?μ\.?|下午|午後|오후)\s*/u, 'pm'],
];

/** Respells such clocks as `下午02时30分00秒` and `14h30min00s`. */
function inEnglish(text: string): string {
  const [words, half] = HALVES.find(([each]) => each.test(text)) ?? [];
  const clock = words ? `${text.replace(words, '')} ${half}` : text;
  return clock.replace(/^(\d+)[h时時시] ?(\d+)(?:min|m|分|분) ?(\d+)[s秒초]/u, '$1:$2:$3');
}

/** A time of day. An empty text is midnight, which spreadsheets leave out. */
export function parseClock(cell: string): Clock | null {
  const text = inEnglish(cell.trim());
  if (text === '') return { sinceMidnight: 0, offset: null };
  const [, hours, minutes = '', seconds = '', fraction = '', half, zone = ''] =
    CLOCKS.values()
      .map((clock) => clock.exec(text))
      .find(Boolean) ?? [];
  const offset = zone === '' ? null : fixedOffsetOf(parseZone(zone) ?? '');
  if (hours === undefined || (zone !== '' && offset === null)) return null;
  if (Number(minutes) > 59 || Number(seconds) > 59 || (half && Number(hours) > 12)) return null;
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hours);
  const sinceMidnight =
    hour * HOUR +
    Number(minutes) * MINUTE +
    Math.round(Number(`0${seconds}${fraction.replace(',', '.')}`) * SECOND);
  // Campbell's loggers end a day at 24:00.
  return sinceMidnight <= 24 * HOUR ? { sinceMidnight, offset } : null;
}

const [ZERO, COLON] = [48, 58];

/** The seconds of an `HH:MM:SS` that ends a stamp, or -1. Most long records have these, and this copies no text. */
function plainSeconds(stamp: string, from: number): number {
  if (stamp.length !== from + 8) return -1;
  let seconds = 0;
  for (let i = from; i < stamp.length; i += 3) {
    const tens = stamp.charCodeAt(i) - ZERO;
    const ones = stamp.charCodeAt(i + 1) - ZERO;
    if (tens < 0 || tens > 5 || ones < 0 || ones > 9) return -1;
    if (i > from && stamp.charCodeAt(i - 1) !== COLON) return -1;
    seconds = seconds * 60 + tens * 10 + ones;
  }
  return seconds * SECOND < 24 * HOUR ? seconds : -1;
}

const CLOCKS_KEPT = 100_000;

/** Reads the stamps of a column. Rows share their date and repeat their times of day, so each is parsed once. */
export class StampReader {
  date: WrittenDate | null = null;
  clock: Clock = { sinceMidnight: 0, offset: null };
  #isDateClosed = false;
  readonly #plain: Clock = { sinceMidnight: 0, offset: null };
  readonly #clocks = new Map<string, Clock | null>();

  /** Sets `date` and `clock`, or gives false. */
  read(stamp: string): boolean {
    // `startsWith` takes nearly three times as long on a cell that was cut from a longer text.
    if (!(this.#isDateClosed && stamp.slice(0, this.date?.text.length) === this.date?.text)) {
      this.date = parseDate(stamp);
      if (!this.date) return false;
      // Without a separator after it, 1/1/2 would pass for the date of 1/1/20.
      this.#isDateClosed = /\D$/.test(this.date.text);
    }
    const seconds = plainSeconds(stamp, this.date.text.length);
    if (seconds >= 0) {
      this.#plain.sinceMidnight = seconds * SECOND;
      this.clock = this.#plain;
      return true;
    }
    const text = stamp.slice(this.date.text.length);
    let clock = this.#clocks.get(text);
    if (clock === undefined) {
      if (this.#clocks.size >= CLOCKS_KEPT) this.#clocks.clear();
      this.#clocks.set(text, (clock = parseClock(text)));
    }
    if (clock) this.clock = clock;
    return clock !== null;
  }
}
