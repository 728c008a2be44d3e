import { basename } from 'node:path';
import { requireFeatureOf } from '#shared/contract/call.ts';
import { importCalls } from '#shared/contract/calls/imports.ts';
import type { Position } from '#shared/domain/geography/coordinates.ts';
import { SeicheError } from '#shared/domain/errors.ts';
import {
  importKey,
  type Correction,
  type DateOrder,
  type DecimalMark,
  type Preview,
  type Question,
  type TableChoices,
  type Tally,
} from '#shared/domain/imports.ts';
import { fold, formatCount, plural } from '#shared/text/text.ts';
import { formatUtc } from '#shared/time/time.ts';
import { zoneTitle } from '#shared/time/typed-zones.ts';
import { unitOf } from '#shared/units/systems.ts';
import type { LibraryCore } from '#core/app/library-core.ts';
import { prepareThread } from '#core/base/workers.ts';
import {
  importFiles,
  onFile,
  Unanswered,
  undoImport,
  type ImportFile,
} from '#core/features/imports/import-files.ts';
import { EXIT, type CommonFlags } from '#main/launch/flags.ts';
import { parsePath } from '#main/launch/typed-words.ts';
import { tuneGarbageCollector } from '../garbage-collector.ts';
import { watchForInterruption } from '../interruption.ts';
import { withCore } from '../library.ts';
import { print, printJson, printTable, tell, warn } from '../output/terminal.ts';

interface ImportFlags extends CommonFlags {
  name?: string;
  position?: Position;
  depth?: number;
  zone?: string;
  forceZone?: boolean;
  dateOrder?: DateOrder;
  decimal?: DecimalMark;
  column?: [string, Correction][];
  preview?: boolean;
  undo?: boolean;
  json?: boolean;
}

const ANSWERS: Record<Question['about'], string> = {
  zone: 'Add --zone UTC-5 for a clock that never changes, or --zone America/Detroit for one that follows daylight saving.',
  dateOrder: 'Add --date-order dmy, mdy or ymd.',
  decimalMark: 'Add --decimal point or comma.',
};

const usage = (message: string): SeicheError => new SeicheError('invalid-input', message);
const ask = (questions: readonly Question[]): string =>
  questions.map(({ about, text }) => `${text} ${ANSWERS[about]}`).join(' ');

export function importCommand(flags: ImportFlags, paths: string[]): Promise<number> {
  const { name, position, depth, zone, forceZone, dateOrder, decimal, column = [] } = flags;
  if (flags.undo && (paths.length > 0 || flags.preview)) throw usage('--undo takes only --name.');
  if (!flags.undo && paths.length === 0) throw usage('Give the files to import.');
  if (forceZone && !zone) throw usage('--force-zone needs --zone.');
  const corrections = Object.fromEntries(column);
  const choices: TableChoices = {
    zone,
    isZoneForced: forceZone,
    dateOrder,
    decimalMark: decimal,
    depth,
    corrections,
  };
  const files = paths.map(parsePath).map((path) => ({ path, name: basename(path), choices }));
  if (flags.preview) return withImports(flags, (core) => showPreviews(core, files, flags));
  if (name === undefined) throw usage('Give the platform a name, as in --name "North dock".');
  if (flags.undo) return withImports(flags, (core) => undo(core, name));

  prepareThread();
  return withImports(flags, async (core) => {
    if (column.length > 0) await checkCorrections(core, files, Object.keys(corrections));
    tuneGarbageCollector({ splitsText: true });
    const { signal } = watchForInterruption('Stopped. Nothing was imported.');
    const result = await importFiles({ ...core, signal }, { name, position }, files).catch((error: unknown) =>
      Promise.reject(
        error instanceof Unanswered ? usage(`${error.file}: ${ask(error.questions)}`) : (error as Error),
      ),
    );

    const { platformKey, added, repeated, differing } = result;
    for (const file of result.files) {
      tell(`${file.name}: ${describeRows(file)}`);
      warnOf(file.name, file);
    }
    result.notes.forEach(warn);
    tell(
      `Added ${plural(added, 'value')}${repeated > 0 ? `, and had ${formatCount(repeated)} already` : ''}.`,
    );
    if (core.isSimulated)
      tell("They are kept in the demo's own library, and are not there outside the demo.");
    if (!flags.json) print(platformKey);
    else
      printJson({
        platform: platformKey,
        added,
        repeated,
        differing,
        files: result.files.map((file) => tallyJson(file.name, file)),
      });
    return EXIT.done;
  });
}

function withImports(flags: ImportFlags, work: (core: LibraryCore) => Promise<number>): Promise<number> {
  return withCore(flags, (core) => {
    requireFeatureOf(importCalls['imports.run'], core.label);
    return work(core);
  });
}

async function undo(core: LibraryCore, name: string): Promise<number> {
  const keys = core.storage.imports.list().map(({ platformKey }) => platformKey);
  const { added, files, platformKey } = await undoImport(core, importKey(name, keys));
  print(`Took ${plural(added, 'value')} from ${files.join(', ')} out of ${platformKey}.`);
  return EXIT.done;
}

/** An import reads on a thread, so only a preview loads the readers here. */
async function previewOf(
  core: LibraryCore,
  { path, name, choices }: ImportFile,
  mostRows: number,
): Promise<Preview> {
  const { previewFile } = await import('#core/features/imports/preview.ts');
  return onFile(name, () => previewFile(path, choices, { horizon: core.catalog.horizon(), mostRows }));
}

/** A mistyped name would leave its column as it was, in silence. */
async function checkCorrections(
  core: LibraryCore,
  files: readonly ImportFile[],
  wanted: readonly string[],
): Promise<void> {
  const columns: Preview['columns'] = [];
  for (const file of files) columns.push(...(await previewOf(core, file, 1)).columns);
  const unknown = wanted.find(
    (key) => !columns.some(({ name, heading }) => [name, fold(heading)].includes(fold(key))),
  );
  if (unknown !== undefined)
    throw usage(
      `No column is called "${unknown}". Choose from: ${[...new Set(columns.map(({ name }) => name))].join(', ')}.`,
    );
}

async function showPreviews(
  core: LibraryCore,
  files: readonly ImportFile[],
  flags: ImportFlags,
): Promise<number> {
  const all = [];
  for (const file of files) {
    const preview = await previewOf(core, file, Infinity);
    const { columns, firstRows, questions, zone } = preview;
    const rows = columns.map(({ heading, name, title, standardName, unit, depth, isSkipped }, index) => ({
      heading,
      parameter: isSkipped ? null : name,
      standard_name: standardName,
      title,
      unit: unitOf(unit).symbol,
      depth_m: depth,
      first_value: firstRows[0]?.values[index] ?? null,
    }));
    all.push({
      ...tallyJson(file.name, preview),
      zone,
      questions: questions.map(({ text }) => text),
      columns: rows,
    });
    if (flags.json) continue;
    const rowCount = questions.length > 0 ? `${plural(preview.rows, 'row')}.` : describeRows(preview);
    print(
      `${file.name}: ${rowCount}${zone === null || preview.zoneOrigin === 'times' ? '' : ` Its clock is in ${zoneTitle(zone)}.`}`,
    );
    printTable(
      ['PARAMETER', 'QUANTITY', 'UNIT', 'DEPTH (M)', 'FIRST'],
      rows.map((row) => [
        row.parameter ?? `(${row.heading})`,
        row.parameter ? row.title : 'Skipped',
        row.unit,
        String(row.depth_m ?? ''),
        String(row.first_value ?? ''),
      ]),
    );
    warnOf(file.name, preview);
    if (questions.length > 0) warn(`${file.name}: ${ask(questions)}`);
  }
  if (flags.json) printJson(all);
  return EXIT.done;
}

function describeRows({ rows, first, last }: Tally): string {
  return `${plural(rows, 'row')}${first === null || last === null ? '' : `, from ${formatUtc(first)} to ${formatUtc(last)}`}.`;
}

function warnOf(name: string, { unreadableRows, unreadableCells, problems, notes }: Tally): void {
  for (const note of notes) warn(`${name}: ${note}`);
  const lost = [
    unreadableRows > 0 && plural(unreadableRows, 'row'),
    unreadableCells > 0 && plural(unreadableCells, 'cell'),
  ];
  if (problems.length > 0) warn(`${name}: ${lost.filter(Boolean).join(' and ')} could not be read.`);
  for (const { line, reason, text } of problems) tell(`  Line ${line}: ${reason} ${text}`);
}

function tallyJson(
  file: string,
  { rows, first, last, unreadableRows, unreadableCells, problems }: Tally,
): object {
  return {
    file,
    rows,
    first_utc: first === null ? null : formatUtc(first),
    last_utc: last === null ? null : formatUtc(last),
    unreadable_rows: unreadableRows,
    unreadable_cells: unreadableCells,
    problems,
  };
}
