// Which series of a platform a file's column goes to.
import { SeicheError } from '#shared/domain/errors.ts';
import { IMPORT_LIMITS, nameAtDepth, type TableColumn } from '#shared/domain/imports.ts';
import type { PlatformKey } from '#shared/domain/platform-key.ts';
import { isUnderWater, quantityOf } from '#shared/domain/series/quantities.ts';
import { canConvert, unitOf } from '#shared/units/systems.ts';
import type { Pace } from '#core/base/pacer.ts';
import type { StoredSeries } from '#core/model/describe-series.ts';
import type { SeriesRecord } from '#core/model/records.ts';
import type { ImportContext } from './context.ts';

type Known = Pick<StoredSeries, 'name' | 'depth' | 'storedUnit'>;

/** Finds the series of one file's columns, and makes those that the platform lacks. */
export class TargetSeries {
  readonly #context: ImportContext;
  readonly #platformKey: PlatformKey;
  /** By a column's name and depth. */
  readonly #names = new Map<string, string>();
  #series = new Map<string, StoredSeries>();

  constructor(context: ImportContext, platformKey: PlatformKey) {
    this.#context = context;
    this.#platformKey = platformKey;
  }

  get isEmpty(): boolean {
    return this.#names.size === 0;
  }

  /** Takes many at once, since a cast has hundreds of depths and each listing reads all of a platform's series. */
  async add(
    columns: readonly TableColumn[],
    { isOfDepths }: { isOfDepths: boolean },
    pace: Pace,
  ): Promise<void> {
    const unseen = columns.filter((column) => !this.#names.has(keyOf(column)));
    if (unseen.length === 0) return;
    const { catalog, storage } = this.#context;
    const known: Known[] = catalog.series(this.#platformKey);
    const records: SeriesRecord[] = [];
    for (const column of unseen) {
      await pace();
      const { name, isNew } = this.#choose(known, column, isOfDepths);
      this.#names.set(keyOf(column), name);
      if (!isNew) continue;
      known.push({ name, depth: column.depth, storedUnit: column.unit });
      records.push(recordOf(this.#platformKey, name, column));
    }
    if (records.length > 0)
      storage.seriesRegister.saveSeries(this.#platformKey, records, { isComplete: false });
    await pace();
    this.#series = new Map(catalog.series(this.#platformKey).map((series) => [series.name, series]));
  }

  of(column: TableColumn): StoredSeries {
    const series = this.#series.get(this.#names.get(keyOf(column)) ?? '');
    if (!series) throw new Error(`${column.name} was not listed`);
    return series;
  }

  /** A column joins the series of its name and depth. At another depth it gets its own, named as in `temp_5m`. */
  #choose(all: readonly Known[], column: TableColumn, isOfDepths: boolean): { name: string; isNew: boolean } {
    const [{ heading, standardName, unit, depth }, platformKey] = [column, this.#platformKey];
    const atDepth = (each: number | null): string => nameAtDepth(column.name, each);
    const namesakes = all.filter((series) => [column.name, atDepth(series.depth)].includes(series.name));
    const [only, other] = namesakes;
    const isDepthOwed = standardName === null || isUnderWater(quantityOf(column));
    const match =
      namesakes.find((series) => series.depth === depth) ?? (depth === null && !other ? only : undefined);
    if (!match && depth === null && other && isDepthOwed)
      throw new SeicheError(
        'invalid-input',
        `${platformKey} has "${heading}" at several depths. Give this file's depth.`,
      );

    if (match) {
      const words = (id: string): string => (id === '' ? 'no unit' : `the unit ${unitOf(id).symbol || id}`);
      if (match.storedUnit !== unit && !canConvert(match.storedUnit, unit))
        throw new SeicheError(
          'invalid-input',
          `The column "${heading}" has ${words(unit)}, and that of ${platformKey} has ${words(match.storedUnit)}. Correct the column, or import it under another name.`,
        );
      return { name: match.name, isNew: false };
    }
    if (all.length >= 2 * IMPORT_LIMITS.columns)
      throw new SeicheError(
        'too-large',
        `A platform can have at most ${2 * IMPORT_LIMITS.columns} parameters and depths.`,
      );

    return { name: only || isOfDepths ? atDepth(depth) : column.name, isNew: true };
  }
}

function keyOf({ name, depth }: TableColumn): string {
  return `${name} ${depth}`;
}

function recordOf(
  platformKey: PlatformKey,
  name: string,
  { standardName, unit, depth, title }: TableColumn,
): SeriesRecord {
  return {
    platformKey,
    name,
    standardName,
    unit,
    depth,
    title: standardName === null ? title : null,
    vocabulary: null,
    parameterId: null,
    profiling: false,
    hidden: false,
  };
}
