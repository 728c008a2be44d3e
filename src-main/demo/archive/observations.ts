import { intersectRanges } from '#shared/time/ranges.ts';
import { formatUtc } from '#shared/time/time.ts';
import type { DemoPlatform } from '../platform.ts';
import { isWithin, type Sample } from '../readings.ts';
import type { Reply } from '../reply.ts';
import { samplesAt } from '../reports.ts';
import { archiveColumns } from './columns.ts';
import { archivedTimes } from './coverage.ts';
import type { Dataset } from './datasets.ts';
import { parseQuery } from './query.ts';
import { Refusal } from './refusal.ts';
import { tableReply } from './table.ts';

const MOST_CELLS = 2_000_000;
const NO_RESULTS = 'Your query produced no matching results.';

export function observations({ platform, shape, first, last }: Dataset, search: string, now: number): Reply {
  const { columns, range } = parseQuery(search, archiveColumns(platform, shape));
  const covered = intersectRanges(range, { start: first, end: last + 1 });
  if (!covered) {
    const extent = `${formatUtc(first)} to ${formatUtc(last)}`;
    throw new Refusal(404, `${NO_RESULTS} (time is outside of the variable's actual_range: ${extent})`);
  }

  // Judged from the span alone, so that a refusal costs nothing.
  const { interval, castDepths } = platform.kit;
  const rowCount = Math.ceil((covered.end - covered.start) / interval) * (castDepths?.length ?? 1);
  if (rowCount * columns.length > MOST_CELLS) {
    throw new Refusal(413, 'Your query produced too much data. Ask for less.');
  }

  const samples = [...archivedTimes(platform, covered, now)]
    .reverse()
    .flatMap((time) => rowsAt(platform, time));
  if (samples.length === 0) throw new Refusal(404, `${NO_RESULTS} (nRows = 0)`);
  return tableReply(columns, samples);
}

/** The rows that the archive has for one report. */
export function rowsAt(platform: DemoPlatform, time: number): Sample[] {
  const samples = samplesAt(platform, time);
  const doubling = platform.doublings.find(({ span }) => isWithin(span, time));
  if (!doubling) return samples;
  const doubles = samples.map((sample): Sample => ({ ...sample, isDouble: true }));
  return doubling.isFirst ? [...doubles, ...samples] : [...samples, ...doubles];
}
