import type { CallOutput } from '#shared/contract/contract.ts';
import { SeicheError } from '#shared/domain/errors.ts';
import { inWholeSeconds, type Exclusion } from '#shared/domain/plot/exclusions.ts';
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import { seriesNamed } from '#shared/domain/series/series-names.ts';
import { listNames, plural } from '#shared/text/text.ts';
import { explainFileError } from '#core/base/file-errors.ts';
import { createPacer, mapInTurns } from '#core/base/pacer.ts';
import { isNamed } from '#core/library/choose-series.ts';
import type { Library } from '#core/library/library.ts';
import { withDerivedCurrents } from '#core/model/derived-currents.ts';
import { addExclusions, withStoredNames } from './change.ts';
import type { ExclusionContext } from './context.ts';
import { readExclusions } from './read-file.ts';
import { seriesFinder, type SeriesOf } from './series-finder.ts';

interface ImportRequest {
  path: string;
  /** What messages call the file. */
  name: string;
  /** Takes only this platform's rows. */
  platformKey?: PlatformKey | undefined;
}

/** Adds those of a file's exclusions that the profile lacks. A file with any fault adds none. */
export async function importExclusions(
  context: ExclusionContext,
  request: ImportRequest,
): Promise<CallOutput<'exclusions.import'>> {
  const { fresh, already, unknown } = await readNew(context, request);
  const added = await addExclusions(context, fresh);
  const values = added.reduce((sum, each) => sum + each.values, 0);
  return {
    added,
    summary: [
      added.length > 0
        ? `Added ${plural(added.length, 'exclusion')}, over ${plural(values, 'value')} of the library.`
        : 'Added no exclusions.',
      ...(already > 0 ? [`You already had ${already}.`] : []),
    ].join(' '),
    warning:
      unknown.length > 0
        ? `The library does not have ${listNames(unknown)} yet. Check the spelling: the exclusion applies only once it does.`
        : null,
  };
}

/** Apart from the adding, so that a large file's rows are let go before that. */
async function readNew(
  context: ExclusionContext,
  { path, name, platformKey }: ImportRequest,
): Promise<{ fresh: Exclusion[]; already: number; unknown: string[] }> {
  const all = await readExclusions(context, path).catch((error: unknown) => {
    if (!(error instanceof SeicheError)) throw explainFileError(error, `import ${name}`);
    throw new SeicheError(error.code, `Cannot import ${name}. ${error.message} Nothing was changed.`);
  });
  const [seriesOf, pace] = [seriesFinder(context), createPacer(context.signal)];
  const rows = await mapInTurns(
    all.filter((row) => row.platformKey === (platformKey ?? row.platformKey)),
    (row) => withStoredNames(seriesOf, withSeriesNames(seriesOf, row)),
    pace,
  );
  const known = Map.groupBy(context.storage.exclusions.list(), kindOf);
  const groups = [...Map.groupBy(rows, kindOf)].map(([kind, same]) => lacking(same, known.get(kind) ?? []));
  const already = groups.filter(({ length }) => length === 0).length;
  const unknown = (await mapInTurns(rows, (row) => unknownIn(context, seriesOf, row), pace)).flat();
  return { fresh: groups.flat(), already, unknown };
}

/** The rows of one exclusion differ only in their parameter. */
function kindOf({ platformKey, reason, ...range }: Exclusion): string {
  return JSON.stringify([platformKey, inWholeSeconds(range), reason]);
}

/** The rows as one exclusion, less the series that are excluded already. Empty if that is all of them. */
function lacking(rows: readonly Exclusion[], known: readonly Exclusion[]): Exclusion[] {
  const [first] = rows;
  if (!first || known.some(({ parameters }) => parameters === null)) return [];
  if (rows.some(({ parameters }) => parameters === null)) return [{ ...first, parameters: null }];
  const had = new Set(known.flatMap(({ parameters }) => parameters));
  const parameters = rows.flatMap((row) => row.parameters ?? []).filter((name) => !had.has(name));
  return parameters.length > 0 ? [{ ...first, parameters }] : [];
}

/** A series' own name stands for it alone. Any other word is read as `--parameter` would be. */
function withSeriesNames(seriesOf: SeriesOf, row: Exclusion): Exclusion {
  const series = withDerivedCurrents(seriesOf(row.platformKey));
  const parameters = row.parameters?.flatMap((word) => {
    const named = seriesNamed(series, word) ? [] : series.filter((each) => isNamed(each, word));
    return named.length > 0 ? named.map(({ name }) => name) : word;
  });
  return { ...row, parameters: parameters ?? null };
}

function unknownIn(
  { catalog }: Library,
  seriesOf: SeriesOf,
  { platformKey, parameters }: Exclusion,
): string[] {
  if (!catalog.has(platformKey)) return [platformKey];
  const series = seriesOf(platformKey);
  const { id } = catalog.platform(platformKey);
  return (parameters ?? []).filter((name) => !seriesNamed(series, name)).map((name) => `${name} of ${id}`);
}
