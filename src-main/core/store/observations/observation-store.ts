import { hasCode } from '#shared/domain/errors.ts';
import {
  ALL_TIME,
  clipRanges,
  indexOfTime,
  intersectRanges,
  subtractRanges,
  type TimeRange,
} from '#shared/time/time.ts';
import type { PossibleRange } from '#shared/domain/series/quantities.ts';
import {
  at,
  concatPoints,
  filterPoints,
  mergePoints,
  NO_POINTS,
  pointsWithin,
  spanOf,
  timeAt,
  type Points,
} from '#core/model/points.ts';
import type { Stretch } from '#core/model/thin.ts';
import { decodeBlock, decodeOutline } from './block-codec.ts';
import { BLOCK_POINTS, BlockTable, type BlockRow, type Extent } from './block-table.ts';
import { writeAtomically, type Database } from '../database.ts';
import { DUE, HeldRanges, type HeldRange, type Stage } from './held-ranges.ts';
import { Ledger, type CountedSpan } from './ledger.ts';
import { Placements, type Place, type Placement } from './placements.ts';
import { reconcile, settleRepeats, type SeriesTraits } from './reconcile.ts';

/** A series as the catalog describes it when values arrive for it. */
export interface Recipient extends SeriesTraits {
  seriesId: number;
  place: Place;
  depthLimits: PossibleRange;
}

/** All that a source had for one series in one range. */
export interface Delivery extends Recipient {
  range: TimeRange;
  /** In order, and in the series' stored unit. A time may repeat. */
  points: Points;
  stage: Stage;
  fetchedAt: number;
  /** False where a depth that is stored may never have been the sensor's. */
  inheritsDepths?: boolean;
}

/** Observations as compressed blocks that never overlap in time, with the ranges that they fill. */
export class ObservationStore {
  readonly ledger: Ledger;
  /** Set by a kiosk, whose cap may remove only what it fetched itself. */
  isForKiosk = false;
  /** The series of each damaged block that reading has come upon. Each block is then among the ledger's losses. */
  readonly damagedSeries: number[] = [];
  readonly #database: Database;
  readonly #held: HeldRanges;
  readonly #placements: Placements;
  readonly #blocks: BlockTable;

  constructor(database: Database) {
    this.#database = database;
    this.ledger = new Ledger(database);
    this.#held = new HeldRanges(database);
    this.#placements = new Placements(database);
    this.#blocks = new BlockTable(database);
  }

  /** The points as they are stored. What users see is read through `heldRuns`. */
  read(seriesId: number, range: TimeRange): Points {
    return concatPoints([...this.readInRuns(seriesId, range)]);
  }

  /** As `read`, a block at a time. It holds no statement open, so others can write between blocks. */
  *readInRuns(seriesId: number, { start, end }: TimeRange): Generator<Points> {
    for (let from = start; from < end;) {
      const block = this.#blocks.firstTouching(seriesId, { start: from, end });
      if (!block) return;
      yield pointsWithin(this.#decode(seriesId, block), { start: from, end });
      from = block.last + 1;
    }
  }

  /** A series' blocks undecoded, by which to tell whether it has changed. Nothing may write until they are read. */
  *storedBytes(seriesId: number): Generator<Buffer> {
    for (const { columns } of this.#blocks.iterate(seriesId)) yield columns;
  }

  /** Each block's part of the range, with its outline where that loses nothing in thinning to `bucket`. */
  *readOutlines(
    seriesId: number,
    range: TimeRange,
    bucket: number,
  ): Generator<{ span: TimeRange; outline: Stretch | null }> {
    for (const { columns, count, first, last } of this.#blocks.touching(seriesId, range)) {
      const span = { start: Math.max(first, range.start), end: Math.min(last + 1, range.end) };
      const isWhole = first >= range.start && last < range.end;
      yield { span, outline: isWhole ? decodeOutline(columns, count, bucket) : null };
    }
  }

  /** Cuts a range where blocks begin, for a reader that takes one at a time in any order. */
  splitAtBlocks(seriesId: number, { start, end }: TimeRange): TimeRange[] {
    const cuts = this.#blocks.firstTimesTouching(seriesId, { start, end }).slice(1);
    return [start, ...cuts].map((from, index) => ({ start: from, end: cuts[index] ?? end }));
  }

  /** Only a block that lies across an end of the range is decoded. */
  extent(seriesId: number, range: TimeRange = ALL_TIME): Extent | null {
    const inner = this.#blocks.extentWithin(seriesId, range);
    const covered = inner ? [{ start: inner.first, end: inner.last + 1 }] : [];
    const parts = subtractRanges(range, covered).flatMap((edge) => {
      const { times } = this.read(seriesId, edge);
      const span = spanOf({ times });
      return span ? [{ first: span.start, last: span.end - 1, count: times.length }] : [];
    });
    if (inner) parts.push(inner);
    if (parts.length === 0) return null;
    return parts.reduce((a, b) => ({
      first: Math.min(a.first, b.first),
      last: Math.max(a.last, b.last),
      count: a.count + b.count,
    }));
  }

  /** How many points the blocks have that reach into a range. It decodes nothing. */
  countAround(seriesId: number, range: TimeRange): number {
    return this.#blocks.pointCountTouching(seriesId, range);
  }

  heldRanges(seriesId: number, range: TimeRange): HeldRange[] {
    return this.#held.touching(seriesId, range);
  }

  placements(seriesId: number): Placement[] {
    return this.#placements.of(seriesId);
  }

  /** Commits the points and the ranges that they fill together, or nothing. */
  write(deliveries: Iterable<Delivery>): void {
    writeAtomically(this.#database, () => {
      for (const delivery of deliveries) {
        const { seriesId, range, stage } = delivery;
        // Provisional values never replace final ones.
        const settled = stage === 'provisional' ? this.#filled(seriesId, range, 'final') : [];
        for (const part of subtractRanges(range, settled)) {
          const points = pointsWithin(delivery.points, part);
          if (points.times.length > 0) this.#fill({ ...delivery, range: part, points });
          else this.#holdSilence({ ...delivery, range: part });
        }
      }
    });
  }

  /**
   * Takes another library's points at the times for which this one has none, and gives each unbroken run of
   * them. Must run in the transaction that stores their placements and held ranges.
   */
  adopt(seriesId: number, points: Points): CountedSpan[] {
    const span = spanOf(points);
    if (!span) return [];
    const blocks = this.#blocks.touching(seriesId, span);
    const before = concatPoints(blocks.map((block) => this.#decode(seriesId, block)));
    const runs: CountedSpan[] = [];
    for (let from = 0; from < points.times.length;) {
      const start = at(points.times, from);
      const nextOwn = timeAt(before, indexOfTime(before.times, start));
      const to = Number.isNaN(nextOwn) ? points.times.length : indexOfTime(points.times, nextOwn);
      if (to > from) runs.push({ start, end: at(points.times, to - 1) + 1, count: to - from });
      from = Math.max(to, from + 1);
    }
    if (runs.length === 0) return runs;

    const after = mergePoints(points, before);
    this.ledger.noteReturn(seriesId, span, { before, after });
    this.#blocks.replace(seriesId, blocks, after);
    return runs;
  }

  /** Removes the points of a range whose times are unwanted, and gives their number. Must run in a transaction. */
  discard(seriesId: number, { start, end }: TimeRange, isUnwanted: (time: number) => boolean): number {
    let removed = 0;
    for (
      let from = start, block;
      (block = this.#blocks.firstTouching(seriesId, { start: from, end }));
      from = block.last + 1
    ) {
      const points = this.#decode(seriesId, block);
      const kept = filterPoints(points, (index) => !isUnwanted(at(points.times, index)));
      removed += points.times.length - kept.times.length;
      if (kept !== points) this.#blocks.replace(seriesId, [block], kept);
    }
    return removed;
  }

  /** Has their sources asked again for these ranges. Their points stay until new ones replace them. */
  markDue(
    seriesIds: readonly number[],
    ranges: readonly TimeRange[],
    isAffected: (held: HeldRange) => boolean,
  ): void {
    writeAtomically(this.#database, () => {
      for (const seriesId of seriesIds) {
        for (const held of this.heldRanges(seriesId, ALL_TIME).filter(isAffected)) {
          for (const part of clipRanges(ranges, held))
            this.#held.hold(seriesId, { ...held, ...part, checkedAt: DUE });
        }
      }
    });
  }

  #filled(seriesId: number, range: TimeRange, stage: Stage): HeldRange[] {
    return this.heldRanges(seriesId, range).filter((held) => !held.isEmpty && held.stage === stage);
  }

  #fill(delivery: Delivery): void {
    const { seriesId, range, stage } = delivery;
    this.#store(delivery);
    const usersOwn = this.isForKiosk
      ? this.heldRanges(seriesId, range).filter(({ isEmpty, isKiosks }) => !isEmpty && !isKiosks)
      : [range];
    if (stage === 'final') this.#held.release(seriesId, range, 'provisional');
    this.#hold(delivery, range, { isEmpty: false, isKiosks: false });
    for (const part of subtractRanges(range, usersOwn))
      this.#hold(delivery, part, { isEmpty: false, isKiosks: true });
  }

  /** Records an empty answer. Stored points are kept, and their ranges are marked as withdrawn. */
  #holdSilence(delivery: Delivery): void {
    const { seriesId, range, stage, fetchedAt } = delivery;
    const standing = this.#filled(seriesId, range, stage).flatMap((held) => {
      const part = intersectRanges(held, range);
      return part && this.extent(seriesId, part)
        ? [{ ...held, ...part, checkedAt: fetchedAt, isWithdrawn: true }]
        : [];
    });
    for (const held of standing) this.#held.hold(seriesId, held);
    for (const part of subtractRanges(range, standing))
      this.#hold(delivery, part, { isEmpty: true, isKiosks: this.isForKiosk });
  }

  /** Holds a range only up to the time of the fetch, even if a wrong clock dated points later. */
  #hold(
    { seriesId, stage, fetchedAt }: Delivery,
    range: TimeRange,
    state: Pick<HeldRange, 'isEmpty' | 'isKiosks'>,
  ): void {
    const past = intersectRanges(range, { start: -Infinity, end: fetchedAt + 1 });
    if (past)
      this.#held.hold(seriesId, {
        ...past,
        ...state,
        stage,
        fetchedAt,
        checkedAt: fetchedAt,
        isWithdrawn: false,
      });
  }

  /** A damaged block is dropped and its span released, so that the next fetch can fill it again. */
  #decode(seriesId: number, { id, first, last, count, columns }: BlockRow): Points {
    try {
      return decodeBlock(columns, count);
    } catch (error) {
      if (!hasCode(error, 'storage-damaged')) throw error;
      const span = { start: first, end: last + 1 };
      writeAtomically(this.#database, () => {
        this.#blocks.remove(id);
        this.#held.release(seriesId, span);
        this.ledger.noteLoss(seriesId, { ...span, count });
      });
      this.damagedSeries.push(seriesId);
      return NO_POINTS;
    }
  }

  #store(delivery: Delivery): void {
    const { seriesId, range, stage, profiling, inheritsDepths = true, depthLimits } = delivery;
    const blocks = this.#blocks.touching(seriesId, range);
    const stub = this.#blocks.lastBefore(seriesId, range.start);
    if (stub && stub.count < BLOCK_POINTS / 2) blocks.unshift(stub);
    const stored = concatPoints(blocks.map((block) => this.#decode(seriesId, block)));

    const before = pointsWithin(stored, range);
    const { points: distinct, conflicts } = settleRepeats(delivery.points, delivery);
    const { points, superseded } = reconcile(before, distinct, { profiling, inheritsDepths, depthLimits });
    // A final answer replaces what is held. A provisional one only adds, so that a thin reply loses nothing.
    const after = stage === 'provisional' ? mergePoints(before, points) : points;
    const gone = superseded.filter(({ reason }) => stage === 'final' || reason !== 'removed');
    this.ledger.noteAnswer(seriesId, range, { before, after, setAside: [...conflicts, ...gone] });
    // Future points are ignored here, or one dated years ahead would fix the placement until then.
    const placed = spanOf(pointsWithin(points, { start: range.start, end: delivery.fetchedAt + 1 }));
    this.#placements.cover(seriesId, placed ?? { start: range.start, end: range.start + 1 }, delivery.place);

    const merged = concatPoints([
      pointsWithin(stored, { start: -Infinity, end: range.start }),
      after,
      pointsWithin(stored, { start: range.end, end: Infinity }),
    ]);
    this.#blocks.replace(seriesId, blocks, merged);
  }
}
