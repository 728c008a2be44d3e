// A folder of many files: what its data package costs to keep, and what a kill leaves of it.
import {
  appendFileSync,
  closeSync,
  existsSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import * as fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { MAX_FILE_BYTES } from '#core/base/limits.ts';
import { DataPackage } from '#core/export/data-package.ts';
import { Drafts } from '#core/export/disk/drafts.ts';
import { entryText, PackageCutter, packageText } from '#core/export/package-text.ts';
import { openBuoy } from '../../support/buoy.ts';
import { openTestCore, tempFolder } from '../../support/core.ts';
import { resourcesIn } from '../../support/files.ts';

const entryOf = (number, hash = 'first') => ({ path: `${number}.csv`, hash, notes: 'x'.repeat(60_000) });
const pathsIn = async (folder) => (await new DataPackage(folder).refresh()).listed.map(({ path }) => path);

function openFolder() {
  const [{ core }, folder] = [openTestCore(), tempFolder()];
  const writer = () => {
    const dataPackage = new DataPackage(folder);
    return {
      dataPackage,
      save: (added, gone = []) =>
        Drafts.in(folder, core.lockFolder, (drafts) => dataPackage.save(added, gone, drafts)),
      inBulk: (work) => dataPackage.inBulk(core, core.signal, work),
    };
  };
  return { folder, writer, file: join(folder, 'datapackage.json') };
}

test('a hundred files rewrite the package a few times, and each is on record as soon as it is saved', async () => {
  const { folder, writer, file } = openFolder();
  const { save, inBulk } = writer();
  const entries = Array.from({ length: 100 }, (_, number) => entryOf(number));
  const sizes = new Set<number>();
  await inBulk(async () => {
    for (const [index, entry] of entries.entries()) {
      await save([entry]);
      sizes.add(statSync(file).size);
      if (index % 33 === 0) expect(await pathsIn(folder)).toHaveLength(index + 1);
    }
  });
  expect(sizes.values().reduce((sum, size) => sum + size)).toBeLessThan(2.5 * statSync(file).size);
  const whole = { resources: entries, name: 'seiche-download', profile: 'data-package' };
  expect(readFileSync(file, 'utf8')).toBe(`${JSON.stringify(whole, null, 2)}\n`);
  expect(readdirSync(folder)).toEqual(['datapackage.json']);
});

test('what a killed run had saved is listed by the next, though its last line was cut short', async () => {
  const { folder, writer } = openFolder();
  await writer().save([0, 1, 2, 3, 4].map((number) => entryOf(number)));
  const killed = writer();
  void killed.inBulk(() => new Promise(() => undefined));
  await killed.save([entryOf(5), entryOf(1, 'second')], ['0.csv']);
  appendFileSync(join(folder, '.seiche-journal'), '\n{"added":[{"path":"torn');

  const next = writer();
  await next.inBulk(() => next.save([entryOf(6)]));
  expect(resourcesIn(folder).map(({ path, hash }) => `${path} ${hash}`)).toEqual([
    '1.csv second',
    ...[2, 3, 4, 5, 6].map((number) => `${number}.csv first`),
  ]);
});

test('two writers that take turns lose none of the entries, even if one is stopped', async () => {
  const { folder, writer } = openFolder();
  const [one, other] = [writer(), writer()];
  const stopped = one.inBulk(async () => {
    await other.inBulk(async () => {
      for (let number = 0; number < 20; number++) await (number % 3 ? one : other).save([entryOf(number)]);
    });
    await one.save([entryOf(20)]);
    throw new Error('Stopped');
  });
  await expect(stopped).rejects.toThrow('Stopped');
  expect(resourcesIn(folder).map(({ path }) => parseInt(path))).toEqual([...Array(21).keys()]);
});

test('a download adds to a package whose one table has an entry of over 64 MB', async () => {
  const { save } = openBuoy();
  const { folder: out } = await save();
  const resources = [entryOf(0), { path: 'all.csv', notes: 'x'.repeat(68_000_000) }];
  writeFileSync(join(out, 'datapackage.json'), JSON.stringify({ resources }));
  const { state, entry } = await save();
  expect([state, entry.values, resourcesIn(out).length]).toEqual(['done', 720, 3]);
  expect(existsSync(join(out, '.seiche-journal'))).toBe(false);
});

test('any package is cut into its entries and put together again, wherever its chunks end', async () => {
  const object = fc.dictionary(
    fc.oneof(fc.string(), fc.constant('a "resources"')),
    fc.jsonValue({ maxDepth: 2 }),
  );
  await fc.assert(
    fc.property(
      object,
      fc.array(object),
      fc.nat(2),
      fc.integer({ min: 1, max: 40 }),
      (rest, resources, indent, size) => {
        const text = Buffer.from(JSON.stringify({ ...rest, resources }, null, indent));
        const [cutter, entries] = [new PackageCutter(), []];
        for (let at = 0; at < text.length; at += size)
          entries.push(...cutter.cut(text.subarray(at, at + size)));
        const again = packageText(
          JSON.parse(cutter.rest()),
          entries.map((entry) => entryText(JSON.parse(entry))),
        );
        expect(Buffer.concat(again).toString()).toBe(`${JSON.stringify(JSON.parse(text), null, 2)}\n`);
      },
    ),
  );
});

test('a job is saved an item at a time, and the queue is listed without the history', async () => {
  const { core, call, save } = openBuoy();
  const { id } = await save();
  const { jobs } = core.storage;
  const done = jobs.find(id);
  const items = [0, 1].map(() => ({ ...done.items[0], state: 'pending' }));
  const running = jobs.add({ ...done, origin: 'command', state: 'running', items });
  items[1].state = 'done';
  jobs.updateItem(running, items[1]);

  const queue = await call('downloads.list', { ended: 0 });
  expect(queue.jobs).toMatchObject([{ id: running.id, items: [{ state: 'pending' }, { state: 'done' }] }]);
  jobs.update({ ...running, state: 'cancelled' });
  const later = await call('downloads.list', { ended: 1 });
  expect([queue.history.count, later.history.count, later.jobs.length]).toEqual([1, 2, 1]);
  expect(later.history.stamp).not.toBe(queue.history.stamp);
});

test('looking at the package while files are being listed loses none and repeats none', async () => {
  const { folder, writer } = openFolder();
  const { save, inBulk, dataPackage } = writer();
  const looks = [];
  // A platform that got no file looks for its earlier ones while the platform ahead of it is published.
  const timer = setInterval(() => looks.push(dataPackage.refresh()), 2);
  await inBulk(async () => {
    for (let number = 0; number < 30; number++) await save([entryOf(number)]);
  }).finally(() => clearInterval(timer));
  await Promise.all(looks);
  expect(resourcesIn(folder).map(({ path }) => parseInt(path))).toEqual([...Array(30).keys()]);
});

/** A package of five files, and a journal that a killed run left with a sixth. */
async function openKilledFolder() {
  const opened = openFolder();
  await opened.writer().save([0, 1, 2, 3, 4].map((number) => entryOf(number)));
  const killed = opened.writer();
  void killed.inBulk(() => new Promise(() => undefined));
  await killed.save([entryOf(5)]);
  return { ...opened, journal: join(opened.folder, '.seiche-journal') };
}

test('a journal that outlives its package lists nothing', async () => {
  const { folder, writer, file } = await openKilledFolder();
  rmSync(file);
  await writer().save([entryOf(6)]);
  expect([await pathsIn(folder), readdirSync(folder)]).toEqual([['6.csv'], ['datapackage.json']]);
});

test('a kill just before the journal is removed does not undo the last change', async () => {
  const { folder, writer, journal } = await openKilledFolder();
  const handle = openSync(journal);
  await writer().save([entryOf(5, 'second')]);
  writeFileSync(journal, readFileSync(handle));
  closeSync(handle);
  expect((await new DataPackage(folder).refresh()).resourcesAt('5.csv')).toMatchObject([{ hash: 'second' }]);
});

test("a journal's line with no path leaves the user's own entries alone", async () => {
  const { folder, writer, file, journal } = await openKilledFolder();
  writeFileSync(file, JSON.stringify({ resources: [{ data: [1] }, { data: [2] }] }));
  writeFileSync(journal, '{"added":[{}],"gone":[]}');
  await writer().save([], []);
  expect(resourcesIn(folder)).toEqual([{ data: [1] }, { data: [2] }]);
});

test('an entry that could not be read back is not written', async () => {
  const { folder, writer } = openFolder();
  const { save } = writer();
  await save([entryOf(0)]);
  await expect(save([{ path: '1.csv', series: Array(500_001).fill(0) }])).rejects.toThrow(/no room.*1\.csv/);
  await save([entryOf(2)]);
  expect(await pathsIn(folder)).toEqual(['0.csv', '2.csv']);
});

test('a download that the package has no room for leaves the folder as it was', async () => {
  const [{ save }, { dataPackage }] = [openBuoy(), MAX_FILE_BYTES];
  const { path } = await save();
  const folder = dirname(path);
  const contents = () => readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]);
  const before = contents();
  MAX_FILE_BYTES.dataPackage = statSync(join(folder, 'datapackage.json')).size + 10;
  onTestFinished(() => void (MAX_FILE_BYTES.dataPackage = dataPackage));
  expect(JSON.stringify(await save({ folder, to: '2022-06-10' }))).toMatch(/has no room for/);
  expect(contents()).toEqual(before);
});
