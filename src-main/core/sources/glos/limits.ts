// Why a file of GLOS's values may lack days or columns, in the words that a download gives.
import { listNames } from '#shared/text/text.ts';
import type { TimeRange } from '#shared/time/time.ts';
import type { StoredSeries } from '#core/model/describe-series.ts';
import type { ExplainLimits } from '#core/sources/source.ts';
import { API_WINDOW_DAYS, apiWindowStart } from './api-plan.ts';

const API_LIMIT = `the portal's API keeps only the last ${API_WINDOW_DAYS} days`;

/** What a fetch found out about the platform's archive and the request. */
export interface Findings {
  /** `unknown` when it could not be asked. */
  archive: 'present' | 'absent' | 'unknown' | 'not-configured';
  isOffline: boolean;
  ranges: readonly TimeRange[];
  now: number;
  textColumns: readonly string[];
}

export function explainLimits(findings: Findings): ExplainLimits {
  const { archive, isOffline, ranges, now, textColumns } = findings;
  const lack = { absent: 'This platform has no archive', 'not-configured': 'No archive is configured' };
  const limit = archive === 'present' || archive === 'unknown' ? null : `${lack[archive]}, and ${API_LIMIT}.`;
  return (series, { hasFirstDay, isEverySeries }) => {
    const unarchived = series.filter(({ archiveColumn }) => archiveColumn === null);
    const caution =
      limit ??
      describeUnarchived(
        unarchived.filter(({ isListed }) => isListed),
        findings,
      );
    const dropped = archive === 'present' ? unarchived.filter(({ isListed }) => !isListed) : [];
    const hasNoColumn = unarchived.length === series.length;
    // With no dates, the whole record is whatever can be had.
    const wantsEarlierDays =
      hasFirstDay ||
      (archive === 'unknown' && !isOffline) ||
      ranges.every(({ end }) => end <= apiWindowStart(now));
    return {
      reason: hasNoColumn ? caution : limit,
      caution,
      notes: [
        dropped.length > 0 &&
          `Neither the portal nor the archive still has ${listNames(dropped.map(({ name }) => name))}, so the file has only what the library held.`,
        isEverySeries &&
          textColumns.length > 0 &&
          `The archive's columns of text are left out: ${textColumns.join(', ')}.`,
      ].filter((note) => note !== false),
      owesEarlierDays: hasNoColumn && wantsEarlierDays,
      hasNoRecord: archive === 'absent',
    };
  };
}

/** Names the parameters with no known archive column, for a platform that has or may have an archive. */
function describeUnarchived(
  series: readonly StoredSeries[],
  { archive, isOffline, ranges, now }: Findings,
): string | null {
  if (series.length === 0 || ranges.every(({ start }) => start >= apiWindowStart(now))) return null;
  if (archive === 'present')
    return `The archive has no column for ${series.map(({ name }) => name).join(', ')}, and ${API_LIMIT}.`;
  return isOffline ? 'Seiche is offline, so it could not ask the archive for earlier days.' : null;
}
