import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { toPoints } from '#core/model/points.ts';
import { openScratchDatabase } from '#core/store/open-database.ts';
import { LIBRARY_MIGRATIONS } from '#core/store/migrations/library-migrations.ts';
import { BLOCK_POINTS } from '#core/store/observations/block-table.ts';
import { ObservationStore } from '#core/store/observations/observation-store.ts';
import { NO_TRAITS } from '../../support/deliveries.ts';
import { lacksRecordings, NO_RECORDINGS, startReplay } from '../../support/replay.ts';

const EVERYTHING = { start: -1, end: 1e15 };
const LATER = 1e14;

function openStore() {
  const database = openScratchDatabase(LIBRARY_MIGRATIONS);
  return { database, store: new ObservationStore(database) };
}

function delivery(
  start,
  end,
  points,
  { stage = 'provisional', profiling = false, seriesId = 1, fetchedAt = LATER } = {},
) {
  return {
    ...NO_TRAITS,
    seriesId,
    range: { start, end },
    points: toPoints(points, { profiling }),
    profiling,
    stage,
    fetchedAt,
  };
}

const pairsOf = ({ times, values }) => [...times].map((time, i) => [time, values[i]]);

test('any run of deliveries leaves what a plain map of time to value would', async () => {
  const step = fc.record({
    start: fc.nat(50),
    length: fc.integer({ min: 1, max: 25 }),
    offsets: fc.array(fc.nat(24)),
    stage: fc.constantFrom('provisional', 'final'),
  });
  await fc.assert(
    fc.property(fc.array(step, { maxLength: 12 }), (steps) => {
      const { store } = openStore();
      const values = new Map();
      const holders = new Set();
      // For each moment that the archive speaks for, which answer did.
      const archived = new Map();

      steps.forEach(({ start, length, offsets, stage }, value) => {
        const times = offsets.filter((offset) => offset < length).map((offset) => start + offset);
        const points = times.map((time) => ({ time, value }));
        store.write([delivery(start, start + length, points, { stage })]);

        for (let time = start; time < start + length; time++) {
          const isRecord = stage === 'final' && times.length > 0;
          if (archived.has(time) && !isRecord) continue;
          holders.add(time);
          if (isRecord) archived.set(time, value);
          if (times.includes(time)) values.set(time, value);
          else if (isRecord) values.delete(time);
        }
        if (stage === 'provisional' || times.length > 0) return;
        // An empty answer of the archive stands, except against an earlier one's values.
        const within = [...archived].filter(([time]) => time >= start && time < start + length);
        for (const [answer, part] of Map.groupBy(within, ([, each]) => each)) {
          const isKept = part.some(([time]) => values.has(time));
          for (const [time] of part) {
            if (isKept) archived.set(time, `${answer} ${value}`);
            else archived.delete(time);
          }
        }
      });

      expect(pairsOf(store.read(1, EVERYTHING))).toEqual([...values].sort((a, b) => a[0] - b[0]));
      const held = store.heldRanges(1, EVERYTHING);
      const momentsOf = (ranges) =>
        ranges.flatMap(({ start, end }) => Array.from({ length: end - start }, (_, i) => start + i));
      const inOrder = (moments) => [...moments].sort((a, b) => a - b);
      expect(inOrder(new Set(momentsOf(held)))).toEqual(inOrder(holders));
      for (const ranges of Map.groupBy(held, ({ stage }) => stage).values())
        expect(momentsOf(ranges)).toEqual([...new Set(momentsOf(ranges))]);
      expect(momentsOf(held.filter(({ stage, isEmpty }) => stage === 'final' && !isEmpty))).toEqual(
        inOrder(archived.keys()),
      );
      expect(momentsOf(held.filter(({ isEmpty }) => !isEmpty))).toEqual(
        expect.arrayContaining([...values.keys()]),
      );
    }),
  );
});

test('a long series is cut into blocks, and any range reads across them', async () => {
  const { store, database } = openStore();
  const length = 3 * BLOCK_POINTS + 5;
  const points = Array.from({ length }, (_, time) => ({ time, value: time * 2 }));
  store.write([delivery(10_000, length, points.slice(10_000)), delivery(0, 10_000, points.slice(0, 10_000))]);

  expect(database.prepare('SELECT max(count) FROM blocks').pluck().get()).toBeLessThanOrEqual(BLOCK_POINTS);
  expect(store.extent(1)).toEqual({ first: 0, last: length - 1, count: length });
  await fc.assert(
    fc.property(fc.nat(length - 1), fc.integer({ min: 1, max: length }), (start, span) => {
      const { values } = store.read(1, { start, end: start + span });
      const count = Math.min(span, length - start);
      expect([values.length, values[0], values.at(-1)]).toEqual([count, start * 2, (start + count - 1) * 2]);
    }),
    { numRuns: 40 },
  );
});

test('frequent refreshes leave one block, and a held range for each start, with the age of its last answer', () => {
  const { store, database } = openStore();
  for (let time = 0; time < 100; time++)
    store.write([delivery(time < 50 ? 0 : 50, time + 1, [{ time, value: 1 }], { fetchedAt: time })]);
  expect(database.prepare('SELECT count FROM blocks').pluck().all()).toEqual([100]);
  expect(store.heldRanges(1, EVERYTHING)).toMatchObject([
    { start: 0, end: 50, fetchedAt: 49 },
    { start: 50, end: 100, fetchedAt: 99 },
  ]);
});

test('no answer holds the time after it', () => {
  const { store } = openStore();
  store.write([delivery(0, 100, [{ time: 90, value: 1 }], { fetchedAt: 10 })]);
  expect(store.heldRanges(1, EVERYTHING)).toMatchObject([{ start: 0, end: 11 }]);
});

test('depth identifies a point only in a profile', () => {
  const { store } = openStore();
  const cast = [5, 1, 5, null, null].map((depth, value) => ({ time: 1, depth, value }));
  for (let again = 0; again < 2; again++) {
    store.write([delivery(0, 2, cast, { profiling: true }), delivery(0, 2, cast, { seriesId: 2 })]);
  }
  expect([...store.read(1, EVERYTHING).values]).toEqual([1, 2, 3, 4]);
  expect([...store.read(2, EVERYTHING).values]).toEqual([4]);
});

test('an impossible position or depth never replaces a real one', () => {
  const { store } = openStore();
  const answer = (stage, places) => {
    const points = places.map(([latitude, longitude, depth], time) => ({
      time,
      value: 1,
      latitude,
      longitude,
      depth,
    }));
    store.write([{ ...delivery(0, 10, points, { stage }), depthLimits: { min: -50, max: 500 } }]);
  };
  answer('provisional', [[45, -87, 3], [45, -87, 3], [45, -87, 3], []]);
  answer('final', [
    [0, 0, 4],
    [46, -88, 9999],
    [999, 999],
    [0, 0, 9999],
  ]);
  const { latitudes, longitudes, depths } = store.read(1, EVERYTHING);
  // With nothing better, the last stays as it was sent, to be counted when it is read.
  expect([latitudes, longitudes, depths].map((column) => [...column])).toEqual([
    [45, 46, 45, 0],
    [-87, -88, -87, 0],
    [4, 3, 3, 9999],
  ]);
});

test('points and their held range commit together or not at all', () => {
  const { store, database } = openStore();
  database.exec(
    "CREATE TRIGGER fail BEFORE INSERT ON held_ranges BEGIN SELECT RAISE(ABORT, 'disk full'); END",
  );
  expect(() => store.write([delivery(0, 2, [{ time: 1, value: 1 }])])).toThrow('disk full');
  expect(store.extent(1)).toBeNull();
});

test('22 years of a real buoy are stored exactly, in under 1.5 bytes a value', async ({ skip }) => {
  skip(lacksRecordings, NO_RECORDINGS);
  const replay = await startReplay();
  await replay.close();
  const { rows, parameters } = replay.data.tables.get(9004);
  const { store, database } = openStore();

  const emptySize = database.serialize().length;
  let count = 0;
  for (let seriesId = 1; seriesId <= parameters.length; seriesId++) {
    const points = rows
      .filter((row) => row[seriesId] !== null)
      .map((row) => ({ time: row[0] * 1000, value: row[seriesId], flag: 2 }));
    store.write([delivery(0, 1e15, points, { seriesId, stage: 'final' })]);
    const { times, values } = store.read(seriesId, EVERYTHING);
    expect(points.every(({ time, value }, i) => times[i] === time && values[i] === value)).toBe(true);
    count += times.length;
  }
  expect(count).toBe(1_347_353);
  expect((database.serialize().length - emptySize) / count).toBeLessThan(1.5);
});

test('a block with any one byte changed gives its true points, or is a loss until it is fetched again', async () => {
  const points = Array.from({ length: 200 }, (_, index) => ({ time: 100 + index, value: Math.sin(index) }));
  await fc.assert(
    fc.property(fc.noBias(fc.nat()), fc.integer({ min: 1, max: 255 }), (place, flip) => {
      const { database, store } = openStore();
      store.write([delivery(0, 400, points)]);
      const columns = database.prepare('SELECT columns FROM blocks').pluck().get();
      columns[place % columns.length] ^= flip;
      database.prepare('UPDATE blocks SET columns = ?').run(columns);

      if (store.read(1, EVERYTHING).times.length === 0) {
        expect(store.ledger.lossesIn(1, EVERYTHING)).toEqual([{ start: 100, end: 300, count: 200 }]);
        expect(store.heldRanges(1, EVERYTHING)).toMatchObject([
          { start: 0, end: 100 },
          { start: 300, end: 400 },
        ]);
        store.write([delivery(100, 300, points)]);
      }
      expect(store.ledger.lossesIn(1, EVERYTHING)).toEqual([]);
      expect(pairsOf(store.read(1, EVERYTHING))).toEqual(points.map(({ time, value }) => [time, value]));
    }),
  );
});

test("refetching or damaging one of a glider's sensors leaves the other's values where they were", async () => {
  const dive = (shift) =>
    Array.from({ length: 300 }, (_, time) => ({
      time,
      value: Math.fround(12 + Math.sin(time)),
      depth: Math.round(100 * Math.abs(time / 3 - 50)) / 100 + shift,
      latitude: 45 + time / 7e4 + shift,
      longitude: -87 - Number(Math.sqrt(time / 1e6).toFixed(6)),
    }));
  const [first, moved] = [dive(0), dive(0.25)];
  const whole = (points) => toPoints(points, { profiling: false });
  await fc.assert(
    fc.property(fc.nat(299), fc.integer({ min: 1, max: 300 }), (start, length) => {
      const { database, store } = openStore();
      store.write([1, 2].map((seriesId) => delivery(0, 300, first, { seriesId, stage: 'final' })));
      const again = moved.slice(start, start + length);
      store.write([delivery(start, start + length, again, { stage: 'final' })]);
      expect(store.read(1, EVERYTHING)).toEqual(whole(first.toSpliced(start, length, ...again)));

      database.exec('UPDATE blocks SET columns = substr(columns, 1, 99) WHERE series_id = 1');
      expect(store.read(1, EVERYTHING).times).toHaveLength(0);
      expect(store.read(2, EVERYTHING)).toEqual(whole(first));
    }),
    { numRuns: 15 },
  );
});

test.for([200, 100, 50])(
  'values that came at 100 are withdrawn, and kept, by an empty answer at %i',
  (now) => {
    const { store } = openStore();
    const at = (fetchedAt) => ({ stage: 'final', fetchedAt });
    store.write([delivery(0, 30, [{ time: 25, value: 1 }], at(100))]);
    store.write([delivery(0, 20, [], at(now)), delivery(20, 30, [], at(now))]);
    expect(pairsOf(store.read(1, EVERYTHING))).toEqual([[25, 1]]);
    expect(store.heldRanges(1, EVERYTHING)).toMatchObject([
      { start: 0, end: 20, isEmpty: true, isWithdrawn: false, fetchedAt: now },
      { start: 20, end: 30, isEmpty: false, isWithdrawn: true, fetchedAt: 100, checkedAt: now },
    ]);

    store.markDue([1], [EVERYTHING], () => true);
    expect(store.heldRanges(1, EVERYTHING)[1].isWithdrawn).toBe(true);
    store.write([delivery(0, 30, [{ time: 25, value: 1 }], at(now))]);
    expect(store.heldRanges(1, EVERYTHING)).toMatchObject([{ isWithdrawn: false }]);
  },
);
