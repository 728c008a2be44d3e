import { basename } from 'node:path';
import { Option } from 'commander';
import { ANALYSES, type AnalysisKind } from '#shared/domain/analysis/kinds.ts';
import { MAX_OPTION_FILE_BYTES, type AnalysisRequest } from '#shared/domain/analysis/request.ts';
import { SeicheError } from '#shared/domain/errors.ts';
import { formatDepthRange, type DepthRange } from '#shared/domain/typed-places.ts';
import { fileCauseOf } from '#core/base/file-errors.ts';
import { readSmallFile } from '#core/base/small-file.ts';
import { decodeText } from '#core/base/typed-json.ts';
import type { TextPart } from '#core/features/analysis/frame/definition.ts';
import { runAnalysis } from '#core/features/analysis/runner/run.ts';
import { describeInputs, notesOf } from '#core/features/analysis/runner/wording.ts';
import { isNamed } from '#core/library/choose-series.ts';
import { EXIT, type CommonFlags } from '#main/launch/flags.ts';
import { splitNames } from '../arguments.ts';
import { findPlatform, withLibrary } from '../library.ts';
import { withProgress } from '../long-work.ts';
import { print, printJson, printTable, tell, warn } from '../output.ts';
import { sourceOfReference } from '../sources.ts';

interface AnalyzeFlags extends CommonFlags {
  parameter?: string;
  minus?: string;
  depth?: DepthRange;
  from?: string;
  to?: string;
  months?: number[];
  figure?: string;
  bundle?: string;
  json?: boolean;
}

export async function analyze(kind: AnalysisKind, flags: AnalyzeFlags, words: string[]): Promise<number> {
  const [own = '', other = flags.minus] = words;
  const references = other === undefined ? [own] : [own, other];
  const { options, files } = ownOptions(kind, flags);
  return withLibrary(
    flags,
    (core) => [...new Set(references.map((reference) => sourceOfReference(core, reference)))],
    async (core) => {
      const platforms = core.catalog.platforms();
      const { platformKey } = findPlatform(platforms, own);
      const isKnown = (name: string): boolean =>
        core.catalog.series(platformKey).some((each) => isNamed(each, name));
      for (const { name, takes } of ANALYSES[kind].options)
        if (takes === 'list' && options[name]) options[name] = splitNames(options[name], isKnown);
      const request: AnalysisRequest = {
        kind,
        platformKey,
        otherKey: other === undefined ? null : findPlatform(platforms, other).platformKey,
        parameter: flags.parameter ?? null,
        depth: flags.depth ? formatDepthRange(flags.depth) : null,
        from: flags.from ?? null,
        to: flags.to ?? null,
        months: flags.months ?? null,
        options,
        files,
      };
      const run = await withProgress(core, (how) => runAnalysis(core, request, { ...how, fetch: 'lacking' }));

      describeInputs(run).forEach(tell);
      if (flags.json) printJson(run.analysis.json(run.outcome));
      else printParts([...(run.isSimulated ? ['Simulated data.'] : []), ...run.analysis.text(run.outcome)]);
      notesOf(run).forEach(tell);
      run.warnings.forEach(warn);
      if (flags.figure) await (await import('../save-analysis.ts')).saveFigure(core, run, flags.figure);
      if (!run.isIncomplete) return EXIT.done;
      tell('error: The result is of part of the record. Run the same command to fetch the rest.');
      return EXIT.failed;
    },
  );
}

function printParts(parts: readonly TextPart[]): void {
  for (const part of parts) {
    if (typeof part === 'string') print(part);
    else printTable(part.header, part.rows);
  }
}

function ownOptions(kind: AnalysisKind, flags: object): Pick<AnalysisRequest, 'options' | 'files'> {
  const found: Pick<AnalysisRequest, 'options' | 'files'> = { options: {}, files: {} };
  for (const { name, takes } of ANALYSES[kind].options) {
    const given = (flags as Record<string, string | string[] | true | undefined>)[
      new Option(`--${name}`).attributeName()
    ];
    if (given === undefined) continue;
    if (takes === 'file') found.files[name] = readOptionFile(String(given));
    else found.options[name] = given === true ? [''] : [given].flat();
  }
  return found;
}

function readOptionFile(path: string): { name: string; text: string } {
  try {
    return { name: basename(path), text: decodeText(readSmallFile(path, MAX_OPTION_FILE_BYTES)) };
  } catch (error) {
    throw new SeicheError('invalid-input', `Cannot read ${path}: ${fileCauseOf(error)}.`);
  }
}
