// Imports files into one platform, all or nothing, and undoes imports.
import { isDeepStrictEqual } from 'node:util';
import { isPossiblePosition } from '#shared/domain/geography/coordinates.ts';
import { SeicheError } from '#shared/domain/errors.ts';
import {
  importedName,
  importKey,
  MINE,
  type ImportResult,
  type ImportTarget,
  type PastImport,
  type Question,
  type TableChoices,
  type Tally,
} from '#shared/domain/imports.ts';
import { lakeAt } from '#shared/domain/geography/lake-at.ts';
import type { Platform } from '#shared/domain/model.ts';
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import { listNames, plural } from '#shared/text/text.ts';
import { convertColumn, converter } from '#shared/units/systems.ts';
import { explainFileError } from '#core/base/file-errors.ts';
import { createPacer, finishInTurns } from '#core/base/pacer.ts';
import { receiveParts } from '#core/base/relay.ts';
import { workerTasks } from '#core/base/workers.ts';
import { at, NO_POINTS, slicePoints } from '#core/model/points.ts';
import type { ImportId } from '#core/store/import-store.ts';
import { BLOCK_POINTS } from '#core/store/observations/block-table.ts';
import type { Placement } from '#core/store/observations/placements.ts';
import type { ImportContext } from './context.ts';
import { addPoints, gather, inOrder, scratchPoints, type Counts } from './store-batch.ts';
import type { Batch } from './table/read-table.ts';
import type * as reading from './reading-worker.ts';
import { TargetSeries } from './target-series.ts';
import { stillRunning, turnAt, waitForTurn } from './turns.ts';

const inWorker = workerTasks<typeof reading>(import.meta.dirname, 'reading-worker');

export interface ImportFile {
  path: string;
  /** What the user calls it. */
  name: string;
  choices: TableChoices;
}

/** A file left a question open. The command adds the option that answers each. */
export class Unanswered extends SeicheError {
  readonly file: string;
  readonly questions: Question[];

  constructor(name: string, questions: Question[]) {
    super('invalid-input', `${name}: ${questions.map(({ text }) => text).join(' ')}`);
    this.file = name;
    this.questions = questions;
  }
}

/** Runs some work on a file, and has any refusal name that file. */
export async function onFile<T>(name: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof SeicheError && !(error instanceof Unanswered) && error.code !== 'canceled')
      throw new SeicheError(error.code, `${name}: ${error.message}`, { cause: error });
    throw explainFileError(error, `read ${name}`);
  }
}

interface Run {
  id: ImportId;
  platform: Platform;
  counts: Counts;
  /** The headings of columns that came with no unit. */
  unitless: Set<string>;
}

/** Told the place of the file that is being read, and how many of its rows have been. */
type OnProgress = (file: number, rows: number) => void;

/** It first waits for any other import into the same platform. */
export async function importFiles(
  context: ImportContext,
  target: ImportTarget,
  files: readonly ImportFile[],
  onProgress?: OnProgress,
): Promise<ImportResult> {
  const release = await waitForTurn(context, importKey(target.name, []));
  return importInTurn(context, target, files, onProgress).finally(release);
}

async function importInTurn(
  context: ImportContext,
  target: ImportTarget,
  files: readonly ImportFile[],
  onProgress: OnProgress | undefined,
): Promise<ImportResult> {
  const { storage, catalog, clock } = context;
  const platforms = catalog.platforms();
  const platformKey = importKey(
    target.name,
    platforms.map((each) => each.platformKey),
  );
  const earlier = platforms.find((each) => each.platformKey === platformKey);
  savePlatform(context, platformKey, target.position ?? earlier ?? { latitude: 0, longitude: 0 });
  const names = files.map(({ name }) => name);
  const last = storage.imports.list().find((each) => each.platformKey === platformKey);
  // The same files again complete an import that was cut off, whose values then go with them in an undoing.
  const cutOff = last && !last.isFinished && isDeepStrictEqual(last.files, names) ? last : null;
  const id = storage.imports.begin(platformKey, names, clock());
  const counts = { added: 0, repeated: 0, differing: 0 };
  const run: Run = { id, platform: catalog.platform(platformKey), counts, unitless: new Set() };

  const tallies: ImportResult['files'] = [];
  try {
    for (const [place, file] of files.entries()) {
      const onRows = (rows: number): void => {
        context.signal.throwIfAborted();
        onProgress?.(place, rows);
      };
      onRows(0);
      const tally = await onFile(file.name, () => importFile(context, run, file, onRows));
      tallies.push({ name: file.name, ...tally });
    }
  } catch (error) {
    if (earlier) savePlatform(context, platformKey, earlier);
    await takeBack(context, id);
    await announce(context, platformKey);
    throw error;
  }
  if (cutOff) storage.imports.absorb(id, cutOff);
  if (cutOff || counts.added > 0) storage.imports.finish(id);
  else storage.imports.forget(id);
  await announce(context, platformKey);
  return { platformKey, ...counts, files: tallies, notes: notesOn(run) };
}

function savePlatform(
  { storage }: ImportContext,
  platformKey: PlatformKey,
  { latitude, longitude }: Pick<Platform, 'latitude' | 'longitude'>,
): void {
  const name = importedName(platformKey);
  const record = {
    platformKey,
    id: platformKey,
    name,
    type: 'logger',
    event: 'imported',
    lake: lakeAt({ latitude, longitude }),
    standardNames: [],
  };
  storage.catalogWriter.savePlatforms(MINE, [{ ...record, latitude, longitude }], { isComplete: false });
}

async function importFile(
  context: ImportContext,
  run: Run,
  { path, name, choices }: ImportFile,
  onRows: (rows: number) => void,
): Promise<Tally> {
  const { signal, catalog } = context;
  const pace = createPacer(signal);
  const { latitude, longitude } = isPossiblePosition(run.platform)
    ? run.platform
    : { latitude: null, longitude: null };
  const targets = new TargetSeries(context, run.id.platformKey);
  let [scratch, rowsRead] = [NO_POINTS, 0];

  const store = async ({ times, depths, columns }: Batch): Promise<void> => {
    onRows((rowsRead += times.length));
    if (scratch.times.length < times.length) scratch = scratchPoints(times.length);
    const toMeters = converter(depths?.column.unit ?? '', 'meters');
    const rows = inOrder(times);
    const levels = depths
      ? [...Map.groupBy(rows, (row) => toMeters(at(depths.values, row)))].map(([depth, own]) => ({
          depth,
          rows: Uint32Array.from(own),
        }))
      : [{ depth: null, rows }];
    const parts = columns.flatMap(({ column, values }) =>
      levels
        .filter((level) => level.rows.some((row) => !Number.isNaN(at(values, row))))
        .map((level) => ({ column: { ...column, depth: level.depth ?? column.depth }, values, level })),
    );
    await targets.add(
      parts.map(({ column }) => column),
      { isOfDepths: depths !== null },
      pace,
    );
    for (const { column, values, level } of parts) {
      if (column.unit === '') run.unitless.add(column.heading);
      const series = targets.of(column);
      const points = slicePoints(scratch, 0, gather({ times, values }, level.rows, scratch, run.counts));
      const converted = convertColumn(points.values, converter(column.unit, series.storedUnit));
      const place = { depth: series.depth, latitude, longitude };
      addPoints(context, run.id, { ...series, place }, { ...points, values: converted }, run.counts);
      await pace();
    }
  };

  const extent = { horizon: catalog.horizon(), blockRows: BLOCK_POINTS };
  const read = await receiveParts(
    (port) => inWorker('readBatches', [path, choices, extent, port], { signal, transfer: [port] }),
    store,
  );
  if ('questions' in read) throw new Unanswered(name, read.questions);
  if (!targets.isEmpty) return read.tally;
  const [problem] = read.tally.problems;
  throw new SeicheError(
    'file-failed',
    `It has no values to import.${problem ? ` Line ${problem.line}: ${problem.reason}` : ''}`,
  );
}

function notesOn({ counts, unitless }: Run): string[] {
  return [
    counts.differing > 0 &&
      `Left out: ${plural(counts.differing, 'value')} whose time already has another. To replace values, undo the import that brought them. Another logger needs a name or a depth of its own.`,
    unitless.size > 0 &&
      `No unit is given for ${listNames([...unitless])}, so ${unitless.size > 1 ? 'they are' : 'it is'} neither converted nor checked.`,
  ].filter((note) => note !== false);
}

/**
 * Takes back what a platform's latest import added. An earlier one must wait, since a later may rest on it.
 * `importedAt` says which one the user takes to be the latest.
 */
export async function undoImport(
  context: ImportContext,
  platformKey: PlatformKey,
  importedAt?: number,
): Promise<PastImport> {
  const latest = context.storage.imports.list().find((each) => each.platformKey === platformKey);
  if (!latest) throw new SeicheError('invalid-input', `${platformKey} has no import to undo.`);
  if (importedAt !== undefined && importedAt !== latest.importedAt)
    throw new SeicheError('invalid-input', `That is no longer the latest import into ${platformKey}.`);
  const release = turnAt(context, platformKey).tryAcquire();
  if (!release) throw stillRunning(platformKey);
  try {
    const before = placesOf(context, platformKey);
    await takeBack(context, { platformKey, importedAt: latest.importedAt });
    takeBackPosition(context, platformKey, before);
    await announce(context, platformKey);
  } finally {
    release();
  }
  return latest;
}

/** Where a platform's values were measured, the newest last. */
function placesOf({ catalog, observations }: ImportContext, platformKey: PlatformKey): Placement[] {
  return catalog
    .series(platformKey)
    .flatMap(({ seriesId }) => observations.placements(seriesId))
    .sort((a, b) => a.end - b.end);
}

/** A position that only the undone values had would otherwise be given to the next import's. */
function takeBackPosition(
  context: ImportContext,
  platformKey: PlatformKey,
  before: readonly Placement[],
): void {
  const { latitude, longitude } = context.catalog.platform(platformKey);
  const isThere = (place: Placement): boolean => place.latitude === latitude && place.longitude === longitude;
  const left = placesOf(context, platformKey);
  const last = left.at(-1);
  if (last && before.some(isThere) && !left.some(isThere))
    savePlatform(context, platformKey, { latitude: last.latitude ?? 0, longitude: last.longitude ?? 0 });
}

async function takeBack(context: ImportContext, id: ImportId): Promise<void> {
  // It must also run to its end when the import was stopped.
  const pace = createPacer();
  for (const series of context.catalog.series(id.platformKey))
    await finishInTurns(context.storage.imports.takeBack(id, series), pace);
  context.storage.imports.forget(id);
}

async function announce({ syncer, emit }: ImportContext, platformKey: PlatformKey): Promise<void> {
  await syncer.sync({ force: true, sourceId: MINE });
  emit({ type: 'observations', platformKey });
  emit({ type: 'changed', what: 'library' });
}
