// Kills a command at seeded writes, checks what is left, and runs it again.
import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import * as fc from 'fast-check';
import pLimit from 'p-limit';
import { expect } from 'vitest';
import { tempFolder } from '../core.ts';
import { copyFolder, removeFolder } from '../files.ts';
import { seiche } from '../processes.ts';
import { filesUnder } from '../releases.ts';
import { holdingsOf } from './holdings.ts';

export interface Operation {
  /** A folder with `data` and `out` in it, of which each run gets a copy. */
  start: string;
  now: number;
  wordsFor: (place: string) => string[];
  /** Lines that may go with no successor, such as those of a profile that a restore replaces. */
  mayLose?: RegExp;
  /** More to check of a folder after a kill. */
  check?: (place: string, held: Set<string>) => unknown;
}

/** A run's writes vary a little with how its requests interleave, so a few kills may find theirs missing. */
const FEWEST_INSIDE = 0.9;
const TRIPWIRE = join(import.meta.dirname, 'tripwire.cjs');

/** Each has a temporary folder of its own, so that runs share no locks and what they leave there shows. */
async function run({ now, wordsFor }: Operation, place, at?) {
  const [temporary, report] = [join(place, 'temporary'), join(place, 'report.json')];
  mkdirSync(temporary, { recursive: true });
  rmSync(report, { force: true });
  const { code, stderr } = await seiche(wordsFor(place), {
    NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ''} --require ${JSON.stringify(TRIPWIRE)}`,
    NODE_COMPILE_CACHE: join(tmpdir(), 'node-compile-cache'),
    TRIPWIRE: JSON.stringify({ now, at, report }),
    ...{ TMPDIR: temporary, TEMP: temporary },
  });
  const outcome = JSON.parse(readFileSync(report, 'utf8'));
  if (!outcome.isTripped) expect(code, stderr).toBe(0);
  return outcome;
}

/** Every kind of write gets its turn, since the rare ones, such as a rename, are where most can go wrong. */
async function chooseWrites(counts, kills) {
  const numbers = await fc.sample(fc.noBias(fc.nat()), { numRuns: kills + Object.keys(counts).length });
  const kinds = Object.keys(counts)
    .sort()
    .map((kind) => ({ kind, order: numbers.pop() }))
    .sort((a, b) => a.order - b.order);
  // A kind's writes are taken in turn from a seeded one, so none is tried twice before all have been.
  const all = kinds.flatMap(({ kind, order }) =>
    Array.from({ length: counts[kind] }, (_, round) => ({
      round,
      at: [kind, 1 + ((order + round * 7919) % counts[kind])],
    })),
  );
  all.sort((a, b) => a.round - b.round);
  return numbers.map((_, index) => all[index % all.length].at);
}

const few = (lines: Set<string>) => [...lines].slice(0, 5);
/** A file may be written anew and a value revised, so neither is lost while its name is there. */
const nameIn = (line) => (/^(file|listed|value) /.test(line) ? line.replace(/ \S+$/, '') : line);

/** Scratch files and drafts, wherever they lie. */
const litterIn = (place) =>
  filesUnder(place).filter((name) => /\.partial$|^temporary.+[\\/].+[\\/]|seiche-backup-/.test(name));

export async function killRuns(operation: Operation, kills) {
  const { start, mayLose, check } = operation;
  const copy = () => {
    const place = tempFolder();
    copyFolder(start, place);
    return place;
  };
  const unkilled = copy();
  const { counts } = await run(operation, unkilled);
  const [before, after] = [await holdingsOf(start), await holdingsOf(unkilled)];
  const either = before.union(after);
  const acknowledged = new Set([...before].filter((line) => !mayLose?.test(line)).map(nameIn));

  let inside = 0;
  await pLimit(availableParallelism()).map(await chooseWrites(counts, kills), async (at) => {
    const [place, when] = [copy(), `after a kill at write ${at[1]} of "${at[0]}"`];
    if ((await run(operation, place, at)).isTripped) inside++;
    const left = await holdingsOf(place);
    expect.soft(few(acknowledged.difference(new Set([...left].map(nameIn)))), `Lost ${when}`).toEqual([]);
    expect.soft(few(left.difference(either)), `Neither old nor new ${when}`).toEqual([]);
    await check?.(place, left);

    await run(operation, place);
    const again = await holdingsOf(place);
    expect.soft(few(again.symmetricDifference(after)), `Unlike an unkilled run ${when}`).toEqual([]);
    expect.soft(litterIn(place), `Litter ${when}`).toEqual([]);
    removeFolder(place);
  });
  if (process.env.SOAK) {
    const writes = Object.values<number>(counts).reduce((sum, count) => sum + count);
    console.info(
      `${inside} of ${kills} kills fell among ${writes} writes of ${Object.keys(counts).length} kinds`,
    );
  }
  expect(inside).toBeGreaterThanOrEqual(Math.floor(kills * FEWEST_INSIDE) || 1);
}
