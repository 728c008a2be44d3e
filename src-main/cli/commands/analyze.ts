import { basename, resolve } from 'node:path';
import { Option } from 'commander';
import { ANALYSES, type AnalysisKind } from '#shared/domain/analysis/kinds.ts';
import { MAX_OPTION_FILE_BYTES, type AnalysisRequest } from '#shared/domain/analysis/request.ts';
import { SeicheError } from '#shared/domain/errors.ts';
import { formatDepthRange, type DepthRange } from '#shared/domain/geography/typed-places.ts';
import { fileCauseOf } from '#core/base/file-errors.ts';
import { readSmallFile } from '#core/base/small-file.ts';
import { DEFINITIONS } from '#core/features/analysis/registry.ts';
import { creditsOf } from '#core/features/analysis/runner/credits.ts';
import { runAnalysis } from '#core/features/analysis/runner/run.ts';
import { figureOf } from '#core/features/analysis/runner/wording.ts';
import { checkCommand } from '#core/features/check/request.ts';
import { isNamed } from '#core/library/choose-series.ts';
import { EXIT, type CommonFlags } from '#main/launch/flags.ts';
import { splitNames } from '../options/arguments.ts';
import { collectOnlyWhenFull } from '../garbage-collector.ts';
import { findPlatformKey, withLibrary } from '../library.ts';
import { withProgress } from '../with-progress.ts';
import { tell } from '../output/terminal.ts';
import { printReport } from '../output/print-report.ts';
import { sourceOfReference } from '../sources.ts';
import { figureSettingsOf, writeFigure, type FigureFlags } from '../output/write-figure.ts';

interface AnalyzeFlags extends CommonFlags, FigureFlags {
  parameter?: string;
  minus?: string;
  depth?: DepthRange;
  from?: string;
  to?: string;
  months?: number[];
  bundle?: string;
  json?: boolean;
}

export async function analyze(kind: AnalysisKind, flags: AnalyzeFlags, words: string[]): Promise<number> {
  const [own = '', other = flags.minus] = words;
  const references = other === undefined ? [own] : [own, other];
  const { options, files } = await ownOptions(kind, flags);
  const figureSettings = figureSettingsOf(flags);
  if (
    !flags.figure &&
    !flags.bundle &&
    Object.values<unknown>(figureSettings).some((each) => each !== undefined)
  )
    throw new SeicheError(
      'invalid-input',
      "A figure's width, title, labels and limits need --figure or --bundle.",
    );
  // The bundle has the same figure under that name.
  if (
    flags.figure &&
    flags.bundle &&
    resolve(flags.figure).toLowerCase() === resolve(flags.bundle, 'figure.svg').toLowerCase()
  )
    delete flags.figure;
  const bundler = flags.bundle && (await import('#core/features/analysis/bundle/write-bundle.ts'));
  // Told before a long fetch, and not after it.
  if (bundler && flags.bundle) await bundler.requireFreeFolder(flags.bundle);
  return withLibrary(
    flags,
    (core) => [...new Set(references.map((reference) => sourceOfReference(core, reference)))],
    async (core) => {
      const platformKey = findPlatformKey(core, own);
      const isKnown = (name: string): boolean =>
        core.catalog.series(platformKey).some((each) => isNamed(each, name));
      for (const { name, takes } of ANALYSES[kind].options)
        if (takes === 'list' && options[name]) options[name] = splitNames(options[name], isKnown);
      const request: AnalysisRequest = {
        kind,
        platformKey,
        otherKey: other === undefined ? null : findPlatformKey(core, other),
        parameter: flags.parameter ?? null,
        depth: flags.depth ? formatDepthRange(flags.depth) : null,
        from: flags.from ?? null,
        to: flags.to ?? null,
        months: flags.months ?? null,
        options,
        files,
      };
      // A change of V8's flags spoils its cache of compiled code, so the analysis is loaded first.
      await DEFINITIONS[kind]();
      collectOnlyWhenFull();
      const run = await withProgress(core, (how) => runAnalysis(core, request, { ...how, fetch: 'lacking' }));

      printReport(run, flags);
      for (const { series, ...where } of run.unreviewed)
        tell(`To review: ${checkCommand(core, { ...where, names: series.map(({ name }) => name) })}`);
      // The bundle goes first, so that the figure can be put beside it.
      if (bundler && flags.bundle) {
        const folder = flags.bundle;
        await withProgress(core, ({ signal }) =>
          bundler.writeBundle(core, run, folder, figureSettings, signal),
        );
        tell(`Saved the bundle in ${resolve(folder)}`);
      }
      if (flags.figure)
        await writeFigure(core, figureOf(run, creditsOf(core, run)), figureSettings, flags.figure);
      if (!run.isIncomplete) return EXIT.done;
      tell('error: The result is of part of the record. Run the same command to fetch the rest.');
      return EXIT.failed;
    },
  );
}

async function ownOptions(
  kind: AnalysisKind,
  flags: object,
): Promise<Pick<AnalysisRequest, 'options' | 'files'>> {
  const found: Pick<AnalysisRequest, 'options' | 'files'> = { options: {}, files: {} };
  for (const { name, takes } of ANALYSES[kind].options) {
    const given = (flags as Record<string, string | string[] | true | undefined>)[
      new Option(`--${name}`).attributeName()
    ];
    if (given === undefined) continue;
    if (takes === 'file') found.files[name] = await readOptionFile(String(given));
    else found.options[name] = given === true ? [''] : [given].flat();
  }
  return found;
}

async function readOptionFile(path: string): Promise<{ name: string; text: string }> {
  // Its tables are large, and few analyses are given a file.
  const { decodeText } = await import('#core/base/text-encoding.ts');
  try {
    return { name: basename(path), text: decodeText(readSmallFile(path, MAX_OPTION_FILE_BYTES)) };
  } catch (error) {
    throw new SeicheError('invalid-input', `Cannot read ${path}: ${fileCauseOf(error)}.`);
  }
}
