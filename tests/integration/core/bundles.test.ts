import { appendFileSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { DAY, HOUR } from '#shared/time/time.ts';
import { requireFreeFolder } from '#core/features/analysis/bundle/write-bundle.ts';
import { edit, redoChecksums, screensOf, textOf } from '../../support/bundles.ts';
import { hourly, JUNE, openBuoy } from '../../support/buoy.ts';
import { openDemoWorld, openTestCore, tempFolder } from '../../support/core.ts';
import { copyFolder } from '../../support/files.ts';

const VALUES = 'values-1-t-1-wt.csv';
const ASHORE = {
  platformKey: 'obs_1',
  parameters: ['wt'],
  start: JUNE + 2 * DAY,
  end: JUNE + 3 * DAY,
  reason: 'À terre',
};

async function makeBundle() {
  const opened = openBuoy({
    rows: hourly(JUNE, 240, (hour) => ({ wt: 283.15 + (hour % 70) / 10, wt_aggregate_test: 2 })),
  });
  await opened.call('sync.now');
  await opened.call('exclusions.add', [ASHORE]);
  const screens = screensOf(opened);
  const folder = await screens.save();
  const fetch = vi.fn();
  const coAuthor = screensOf(openTestCore({ fetch }));
  /** A copy in another place, after a change. */
  const altered = (change) => {
    const copy = tempFolder();
    copyFolder(folder, copy);
    change(copy);
    return copy;
  };
  return { ...opened, ...screens, folder, fetch, coAuthor, altered };
}

describe('reproducing', () => {
  test('a bundle reproduces elsewhere with an empty library and no request, also with Windows line ends', async () => {
    const { folder, run, save, coAuthor, altered, fetch } = await makeBundle();
    const { headline, figure } = await run();
    expect(await coAuthor.reproduce(folder)).toMatchObject({
      headline,
      figure,
      verdict: expect.stringMatching(/^Reproduced exactly/),
    });
    expect(textOf(folder, VALUES)).toMatch(/^time_utc,value,qartod,depth_m\n2022-06-01T00:00:00Z,10,2,1\n/);
    expect(textOf(folder, 'methods.txt')).toMatch(
      /216 values.*excluded 24 values: 2022-06-03 \(À terre\).*Seiche \d.*fingerprint/,
    );
    expect(textOf(folder, 'citations.bib')).toMatch(/^@misc/);

    const fromGit = altered((copy) => {
      for (const name of readdirSync(copy)) edit(copy, name, (text) => text.replaceAll('\n', '\r\n'));
      for (const name of ['.DS_Store', 'draft.tex']) writeFileSync(join(copy, name), '');
    });
    expect((await coAuthor.reproduce(fromGit)).notes.join()).toMatch(/not checked: draft.tex.*as on Windows/);
    expect(fetch).not.toHaveBeenCalled();

    expect(await save()).toBe(`${folder}_2`);
    await expect(requireFreeFolder(folder)).rejects.toThrow('holds a bundle already');
  });

  test('any file that is changed or missing is refused by name', async () => {
    const { folder, coAuthor, altered } = await makeBundle();
    const names = readdirSync(folder);
    expect(names).toHaveLength(13);
    for (const name of names) {
      const longer = altered((copy) => appendFileSync(join(copy, name), '\n'));
      await expect(coAuthor.reproduce(longer)).rejects.toThrow(`${name} has been changed`);
      const without = altered((copy) => rmSync(join(copy, name)));
      await expect(coAuthor.reproduce(without)).rejects.toThrow(`${name} is missing`);
    }
  });

  test('an edit is refused though the checksums were redone, and nothing outside the folder is read', async () => {
    const { folder, coAuthor, altered } = await makeBundle();
    const edits = [
      ['result.json', '"peak": 16.9', '"peak": 17', '0.peak has 17, and they give 16.9'],
      ['result.json', '16.9', '16.9000000000001', 'do not give its result.json'],
      ['figure.svg', '</svg>', '<g/></svg>', 'do not give its figure.svg'],
      ['methods.txt', '24 values', '2 values', 'do not give its methods.txt'],
      ['exclusions.json', 'À terre', 'Fouled', 'do not give its'],
      // This value is in no event, so only the fingerprint has it.
      [VALUES, ',10.1,', ',10.11,', 'methods.txt'],
      [VALUES, ',10.1,', ',NaN,', 'line 3 is not a time, a value'],
      [VALUES, 'T01:00', 'T05:00', 'line 4 is out of order'],
      ['settings.json', /.*/s, '{', 'cannot be read as JSON'],
      ['settings.json', /.*/s, '{}', 'settings.json is not as Seiche writes it'],
      ['bundle.json', VALUES, `../${VALUES}`, 'inputs.0.file'],
      ['bundle.json', '"format": 1', '"format": 2', 'A newer version of Seiche'],
      ['SHA256SUMS', /.*methods.txt\n/, '', 'does not list methods.txt'],
      ['SHA256SUMS', 'README.txt', './README.txt', 'lists a file that no bundle'],
    ];
    for (const [name, from, to, told] of edits) {
      const forged = altered((copy) => {
        edit(copy, name, (text) => text.replace(from, to));
        redoChecksums(copy);
      });
      await expect(coAuthor.reproduce(forged)).rejects.toThrow(told);
    }
    const pointer = altered((copy) =>
      edit(copy, VALUES, () => 'version https://git-lfs.github.com/spec/v1\n'),
    );
    await expect(coAuthor.reproduce(pointer)).rejects.toThrow('git lfs pull');
    if (process.platform === 'win32') return;
    const linked = altered((copy) => {
      rmSync(join(copy, VALUES));
      symlinkSync(join(folder, VALUES), join(copy, VALUES));
    });
    await expect(coAuthor.reproduce(linked)).rejects.toThrow('is a link');
  });

  test("another build's wording and last bits may differ, and its result and values may not", async () => {
    const { coAuthor, altered } = await makeBundle();
    const reproduce = (...edits) =>
      coAuthor.reproduce(
        altered((copy) => {
          for (const [name, from, to] of [['bundle.json', /"build": "\w+"/, '"build": "other"'], ...edits])
            edit(copy, name, (text) => text.replace(from, to));
          redoChecksums(copy);
        }),
      );
    expect(await reproduce(['methods.txt', 'We excluded', 'We set aside'])).toMatchObject({
      verdict: expect.stringMatching(/^Reproduced exactly/),
      notes: expect.arrayContaining([expect.stringMatching(/^Another build.*methods.txt.*not confirmed/)]),
    });
    expect((await reproduce(['result.json', '16.9', '16.900000000000002'])).verdict).toMatch(/nine digits/);
    // A later build may give a key that this one's result lacks.
    expect((await reproduce(['result.json', /"to_utc".*/g, ''])).verdict).toMatch(/exactly/);

    const older = ['bundle.json', /"seicheVersion": ".*"/, '"seicheVersion": "0.0.9"'];
    await expect(reproduce(older, ['result.json', '16.9', '16.90001'])).rejects.toThrow(
      /0.peak has 16.90001.*0.0.9 made it/,
    );
    for (const result of ['[]', '[{}, {}, {}]', '{}', 'none'])
      await expect(reproduce(['result.json', /.*/s, result])).rejects.toThrow('do not give the result');
    await expect(reproduce([VALUES, ',10.1,', ',10.11,'])).rejects.toThrow('do not give its methods.txt');
  });

  test("it has the screen's edits of the figure, and exclusions that a co-author can import", async () => {
    const { save, coAuthor } = await makeBundle();
    const folder = await save({}, { title: 'Warm days', width: 'single' });
    expect(textOf(folder, 'figure.svg')).toMatch(/width="90mm".*Warm days/s);
    expect((await coAuthor.reproduce(folder)).verdict).toMatch(/exactly/);
    const base64 = Buffer.from(textOf(folder, 'exclusions.csv')).toString('base64');
    const { added } = await openBuoy().call('exclusions.import', { name: 'exclusions.csv', base64 });
    expect(added).toMatchObject([ASHORE]);
  });
});

describe('what has changed since', () => {
  test("each kind of change is listed, under the bundle's exclusions and not the profile's", async () => {
    const { folder, buoy, call, latest } = await makeBundle();
    await call('exclusions.remove', { ids: (await call('exclusions.list')).map(({ id }) => id) });
    await call('exclusions.add', [{ ...ASHORE, start: JUNE, end: JUNE + DAY }]);
    expect(await latest(folder)).toMatchObject({ periods: [], isSameResult: true });

    Object.assign(buoy.rows[10], { wt: 284.65 });
    Object.assign(buoy.rows[11], { wt: 303.15 });
    Object.assign(buoy.rows[20], { wt_aggregate_test: 4 });
    Object.assign(buoy.rows[30], { wt_aggregate_test: 1 });
    Object.assign(buoy.rows[50], { wt: 300 });
    buoy.rows.splice(100, 3, { time: JUNE + 100.5 * HOUR, wt: 284 });
    buoy.rows.push(...hourly(JUNE + 240 * HOUR, 5, () => ({ wt: 284 })));
    buoy.now += HOUR;
    const { periods, isSameResult, before, after } = await latest(folder);
    expect(periods).toMatchObject([
      { kind: 'revised', first: JUNE + 10 * HOUR, count: 2, before: 11.1, after: 30 },
      { kind: 'failed', first: JUNE + 20 * HOUR, count: 1 },
      { kind: 'flagged', before: 2, after: 1 },
      { kind: 'removed', count: 1 },
      { kind: 'added', count: 1 },
      { kind: 'removed', count: 2 },
      { kind: 'later', count: 5 },
    ]);
    expect([isSameResult, before, after]).toEqual([
      false,
      expect.stringContaining('16.9'),
      expect.stringContaining('30'),
    ]);
  });

  test('a source that the user has not added is never asked', async () => {
    const { coAuthor, altered, fetch } = await makeBundle();
    const foreign = altered((copy) => {
      for (const name of ['bundle.json', 'exclusions.json', 'exclusions.csv'])
        edit(copy, name, (text) => text.replace(/(?<=^|")obs_1\b/gm, 'theirs:1'));
      redoChecksums(copy);
    });
    await expect(coAuthor.latest(foreign)).rejects.toThrow('"theirs", which is not among yours');
    expect(fetch).not.toHaveBeenCalled();
  });

  test("the living demo's corrections are found, and a source that is down never passes for unchanged", async () => {
    const demo = await openDemoWorld({ withArchive: true, isSimulated: true });
    await demo.call('sync.now');
    const { save, latest } = screensOf(demo);
    const folder = await save({ platformKey: 'obs_64', depth: '0', from: '2026-07-01', to: '2026-07-14' });
    for (const name of ['README.txt', 'result.txt', 'methods.txt', 'figure.svg', 'citations.txt'])
      expect(textOf(folder, name)).toMatch(/simulated/i);

    demo.world.now += 40 * DAY;
    await demo.call('sync.now');
    const { periods, isSameResult } = await latest(folder);
    const revised = periods.find(({ kind }) => kind === 'revised');
    expect(revised.before - revised.after).toBeCloseTo(0.8, 1);
    expect(periods.map(({ kind }) => kind)).toContain('failed');
    expect(isSameResult).toBe(false);

    demo.world.fault = 'server-error';
    await expect(latest(folder)).rejects.toThrow(/HTTP 5/);
  });
});
