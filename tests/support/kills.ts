// Kills Seiche at seeded moments of its work, and checks what is left.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import * as fc from 'fast-check';
import { expect } from 'vitest';
import { tempFolder } from './core.ts';
import { copyFolder } from './files.ts';
import { downloadArguments, expectWholeRecord } from './east-superior.ts';
import { callServed, seiche, serve, startSeiche } from './processes.ts';
import { unpackRelease } from './releases.ts';
import { replayFlags } from './replay.ts';

/** A moment in each of `kills` equal parts of a duration. */
async function momentsIn(duration, kills) {
  const jitters = await fc.sample(fc.noBias(fc.nat(999)), { numRuns: kills });
  return jitters.map((jitter, index) => (duration * (index + jitter / 1000)) / kills);
}

async function timed(work) {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

function copyOf(folder) {
  const copy = tempFolder();
  copyFolder(folder, copy);
  return copy;
}

export function queryFile(folder, name, sql) {
  const database = new Sqlite(join(folder, name), { fileMustExist: true });
  try {
    return database.prepare(sql).pluck().get();
  } finally {
    database.close();
  }
}

export function expectSound(folder) {
  for (const name of ['library.sqlite', 'profile.sqlite'])
    expect(queryFile(folder, name, 'PRAGMA integrity_check')).toBe('ok');
  expect(readdirSync(folder).filter((name) => name.includes('.damaged'))).toEqual([]);
}

/** With `isHeld` the library already has the record, so that all the work is the export. */
export async function killDownloads(replay, kills, { format = 'csv', isHeld = false } = {}) {
  const argumentsFor = (folder, changes?) => [
    ...downloadArguments(replay, folder, changes),
    '--format',
    format,
  ];
  const start = tempFolder();
  if (isHeld) await seiche(argumentsFor(start, { out: tempFolder() }));
  const duration = await timed(() => seiche(argumentsFor(copyOf(start))));

  for (const moment of await momentsIn(duration, kills)) {
    const folder = copyOf(start);
    const out = join(folder, 'out');
    const filesIn = () => (existsSync(out) ? readdirSync(out).sort() : []);
    const { child, ended } = startSeiche(argumentsFor(folder));
    await sleep(moment);
    child.kill('SIGKILL');
    await ended;
    const survivor = filesIn().find((name) => name.startsWith('45004'));
    if (survivor) await expectWholeRecord(replay, [join(out, survivor)]);

    const { code, stdout } = await seiche(argumentsFor(folder));
    expect(code).toBe(0);
    await expectWholeRecord(replay, [stdout.trim()]);
    expect(filesIn()).toEqual([
      expect.stringMatching(/^45004_obs_9004_2002-01-01_2023-12-31\.\w+$/),
      'datapackage.json',
    ]);
    expectSound(folder);
  }
}

/** While it syncs again and again and a user saves one workspace after another, all in one folder. */
export async function killSyncs(replay, kills) {
  const folder = tempFolder();
  const plot = { series: [{ platformKey: 'obs_139', name: 'sea_surface_temperature' }], period: '7d' };
  const start = () => serve(['serve', '--data-dir', folder, ...replayFlags(replay)]);
  const acknowledged = [];
  let [asked, hasSynced] = [0, false];

  for (const moment of await momentsIn(600, kills)) {
    const { url, child, ended } = await start();
    const call = (name, input?) => callServed(url, name, input);
    const kept = await call('workspaces.list');
    expect(kept.map(({ name }) => name)).toEqual(expect.arrayContaining(acknowledged));

    const untilKilled = async (work) => {
      try {
        for (;;) await work();
      } catch (error) {
        if (!child.killed) throw error;
      }
    };
    const working = Promise.all([
      untilKilled(async () => {
        await call('sync.now');
        hasSynced = true;
        await call('plot.fetch', plot);
      }),
      untilKilled(async () => {
        const name = `Workspace ${asked++}`;
        await call('workspaces.save', { name, plot });
        acknowledged.push(name);
      }),
    ]);
    await Promise.race([sleep(moment), working]);
    child.kill('SIGKILL');
    await Promise.all([ended, working]);
    expectSound(folder);
    if (hasSynced) expect(queryFile(folder, 'library.sqlite', 'SELECT count(*) FROM platforms')).toBe(227);
  }
  const names = queryFile(folder, 'profile.sqlite', 'SELECT json_group_array(name) FROM workspaces');
  expect(acknowledged).not.toEqual([]);
  expect(JSON.parse(names)).toEqual(expect.arrayContaining(acknowledged));
}

const HELD = `SELECT json_array(count(*), sum(count), (SELECT count(*) FROM series)) FROM blocks`;

export async function killMigrations(kills) {
  const old = unpackRelease('0.1.0');
  const held = queryFile(old, 'library.sqlite', HELD);
  const migrate = async (folder) => {
    const running = startSeiche(['parameters', 'obs_1', '--offline', '--json', '--data-dir', folder]);
    while (!existsSync(join(folder, 'library.sqlite-wal')) && running.child.exitCode === null) await sleep(1);
    return running;
  };
  const trial = await migrate(copyOf(old));
  const duration = await timed(() => trial.ended);

  for (const moment of await momentsIn(duration, kills)) {
    const folder = copyOf(old);
    const { child, ended } = await migrate(folder);
    await sleep(moment);
    child.kill('SIGKILL');
    await ended;

    expect((await (await migrate(folder)).ended).code).toBe(0);
    expectSound(folder);
    expect(queryFile(folder, 'library.sqlite', HELD)).toBe(held);
  }
}
