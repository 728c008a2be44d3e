// Which archive files a station has: as its history page lists them, or else by NDBC's naming rules.
import { DAY, type TimeRange } from '#shared/time/time.ts';

/** A year's or a month's file, with the span that it settles. */
export interface ArchiveFile extends TimeRange {
  path: string;
}

/** A file that may not exist, and where else its span may be. */
export interface Guess extends ArchiveFile {
  otherwise?: Guess[];
}

const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];
/** NDBC moored its first buoy on the lakes in this year. */
const FIRST_YEAR = 1979;
/** A month's file has no date in its name while it is the newest, which it cannot be for longer than this. */
const UNDATED_FOR = 92 * DAY;

function yearFile(id: string, year: number): ArchiveFile {
  const path = `/data/historical/stdmet/${id}h${year}.txt.gz`;
  return { path, start: Date.UTC(year, 0), end: Date.UTC(year + 1, 0) };
}

/** `month` is from 0. A dated name has it as one hexadecimal digit, from 1. */
function monthFile(id: string, year: number, month: number, { isDated }: { isDated: boolean }): ArchiveFile {
  const name = isDated ? `${id}${(month + 1).toString(16)}${year}.txt.gz` : `${id}.txt`;
  const path = `/data/stdmet/${MONTHS[month] ?? ''}/${name}`;
  return { path, start: Date.UTC(year, month), end: Date.UTC(year, month + 1) };
}

/** The files that a history page lists, oldest first and with no overlap. Null if the page does not tell. */
export function readHistory(html: string, id: string, now: number): ArchiveFile[] | null {
  const today = new Date(now);
  const statedYear = /controlled data for (\d{4})/i.exec(html)?.[1];
  const links = [...html.matchAll(/href=["']([^"']*)/gi)].map(([, link = '']) => link.toLowerCase());
  const named = new RegExp(`[/=]${id}(?:([h1-9a-c])(\\d{4})\\.txt\\.gz|\\.txt\\b)`);

  const files = links.flatMap((link): ArchiveFile[] => {
    const [name, letter, dated] = named.exec(link) ?? [];
    if (name === undefined) return [];
    if (letter === 'h') return link.includes('historical/stdmet') ? [yearFile(id, Number(dated))] : [];
    const month = MONTHS.findIndex((each) => link.includes(`stdmet/${each.toLowerCase()}`));
    if (month === -1) return [];
    const year = dated ?? statedYear ?? today.getUTCFullYear() - Number(month >= today.getUTCMonth());
    return [monthFile(id, Number(year), month, { isDated: dated !== undefined })];
  });
  if (files.length === 0) return html.toLowerCase().includes(id) && !html.includes('stdmet') ? [] : null;

  // A year's file comes before its months, and so takes their place.
  const distinct: ArchiveFile[] = [];
  for (const file of files.sort((a, b) => a.start - b.start || b.end - a.end))
    if (file.start >= (distinct.at(-1)?.end ?? 0) && file.start < now) distinct.push(file);
  return distinct;
}

/** Every file that a station could have, oldest first. Last year is in months until its own file is out. */
export function guessFiles(id: string, now: number): Guess[] {
  const thisYear = new Date(now).getUTCFullYear();
  const monthsOf = (year: number): Guess[] =>
    MONTHS.map((_, month) => {
      const undated = monthFile(id, year, month, { isDated: false });
      const otherwise = now - undated.end < UNDATED_FOR ? [undated] : [];
      return { ...monthFile(id, year, month, { isDated: true }), otherwise };
    }).filter(({ end }) => end <= now);
  const earlier = Array.from({ length: thisYear - 1 - FIRST_YEAR }, (_, i) => yearFile(id, FIRST_YEAR + i));
  const lastYear = { ...yearFile(id, thisYear - 1), otherwise: monthsOf(thisYear - 1) };
  return [...earlier, lastYear, ...monthsOf(thisYear)];
}
