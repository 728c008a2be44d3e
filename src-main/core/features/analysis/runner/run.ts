// The one way in which an analysis is run on the library.
import type { Tally } from '#shared/domain/analysis/answer.ts';
import { ANALYSES } from '#shared/domain/analysis/kinds.ts';
import type { AnalysisRequest } from '#shared/domain/analysis/request.ts';
import { hasCode, messageOf, SeicheError } from '#shared/domain/errors.ts';
import type { Exclusion } from '#shared/domain/plot/exclusions.ts';
import type { Unreviewed } from '#shared/domain/plot/findings.ts';
import { areSimulated } from '#shared/domain/imports.ts';
import { createPacer } from '#core/base/pacer.ts';
import { caveatsOf } from '#core/library/caveats.ts';
import { exclusionsOver } from '#core/library/exclusions.ts';
import type { Library } from '#core/library/library.ts';
import type { Analysis, Outcome } from '../frame/definition.ts';
import { DEFINITIONS } from '../registry.ts';
import type { Fetching } from './fetch-series.ts';
import { gather, type Gathered } from './gather.ts';
import { loggedDays } from './logged-days.ts';
import { findUnreviewed } from './unreviewed.ts';

/** An outcome with all that is said about it. It needs no library, so a bundle gives one too. */
export interface Report {
  analysis: Analysis;
  outcome: Outcome<unknown, unknown>;
  /** One for each input. */
  tallies: Tally[];
  exclusions: Exclusion[];
  /** What may make the answer wrong. */
  warnings: string[];
  /** What the sources and the library say of the values. */
  caveats: string[];
  isSimulated: boolean;
}

export interface Run extends Report, Pick<Gathered, 'reads' | 'ranges' | 'isIncomplete'> {
  request: AnalysisRequest;
  /** Their warnings are among the others. */
  unreviewed: Unreviewed[];
}

export async function runAnalysis(library: Library, request: AnalysisRequest, how: Fetching): Promise<Run> {
  const days = ANALYSES[request.kind].other ? loggedDays(library, request) : null;
  return runAsAsked(library, { ...request, ...days }, how).catch((error: unknown) => {
    if (!days || !hasCode(error, 'no-data')) throw error;
    throw new SeicheError(
      'no-data',
      `${messageOf(error)} The days are those of your files, ${days.from} to ${days.to}.`,
    );
  });
}

async function runAsAsked(library: Library, request: AnalysisRequest, how: Fetching): Promise<Run> {
  const { kind, parameter, otherKey, months } = request;
  if (ANALYSES[kind].takesParameter && parameter === null)
    throw new SeicheError('invalid-input', 'Choose a parameter.');
  if (ANALYSES[kind].other === 'argument' && otherKey === null)
    throw new SeicheError('invalid-input', 'Choose a second platform.');
  const analysis = await DEFINITIONS[kind]();
  const settings = analysis.settingsOf(request);
  const pace = createPacer(how.signal);
  const gathered = await gather(library, request, analysis.needs(request, settings), { ...how, pace });
  const { reads, ranges, days, isIncomplete } = gathered;
  const { from, to } = days ?? request;

  const [inputs, period] = [reads.map(({ input }) => input), { from, to, months }];
  const result = await analysis.compute(inputs, settings, { period, pace }).catch((error: unknown) => {
    // Dates that could not be fetched may be why there is too little.
    if (!hasCode(error, 'no-data') || gathered.warnings.length === 0) throw error;
    throw new SeicheError('no-data', [messageOf(error), ...gathered.warnings].join(' '));
  });

  await pace();
  const unreviewed = await findUnreviewed(library, reads, pace);
  await pace();
  const series = reads.map((read) => read.series);
  const range = { start: ranges[0]?.start ?? 0, end: ranges.at(-1)?.end ?? 0 };
  const { notes } = caveatsOf(library, series, range);
  return {
    request: { ...request, from, to },
    reads,
    ranges,
    isIncomplete,
    unreviewed,
    analysis,
    outcome: { inputs, settings, period, result },
    tallies: reads.map(({ tally }) => tally),
    exclusions: exclusionsOver(series, ranges),
    warnings: [...gathered.warnings, ...unreviewed.map(({ warning }) => warning)],
    caveats: [...new Set([...gathered.notes, ...notes])].filter((note) => !gathered.warnings.includes(note)),
    isSimulated: areSimulated(
      library,
      series.map(({ platformKey }) => platformKey),
    ),
  };
}
