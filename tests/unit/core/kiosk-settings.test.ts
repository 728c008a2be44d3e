import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_KIOSK_SETTINGS, KIOSK_LIMITS } from '#shared/domain/kiosk.ts';
import { LAKES } from '#shared/domain/lakes.ts';
import { KioskFile } from '#core/features/kiosk/settings-file.ts';
import { formatSetup, parseSetup } from '#core/features/kiosk/settings-format.ts';
import { SILENT_LOG, tempFolder } from '../../support/core.ts';

const pinHash = `scrypt:${'a'.repeat(32)}:${'b'.repeat(64)}`;
const SETUP = { settings: { ...DEFAULT_KIOSK_SETTINGS, title: 'Pier' }, pinHash };

test('what is written is read back, and no part of it is taken for the whole', async () => {
  const settings = fc.record(
    {
      ...Object.fromEntries(Object.entries(KIOSK_LIMITS).map(([key, range]) => [key, fc.integer(range)])),
      platformKeys: fc.array(
        fc.oneof(
          fc.nat().map((id) => `obs_${id}`),
          fc.constant('coops:9063085'),
        ),
      ),
      lake: fc.constantFrom(null, ...LAKES),
      title: fc.string({ unit: 'binary' }).map((text) => text.trim()),
      logo: fc.constantFrom(null, 'data:image/png;base64,iVBORw0KGgo='),
      quietHours: fc.constantFrom(null, { from: '22:30', to: '00:00' }),
      languages: fc.shuffledSubarray(['en', 'fr'], { minLength: 1 }),
      startsAtLogin: fc.boolean(),
    },
    { noNullPrototype: true },
  );
  await fc.assert(
    fc.property(settings, fc.nat(), (chosen, cut) => {
      const bytes = Buffer.from(formatSetup({ settings: chosen, pinHash }));
      expect(parseSetup(bytes)).toEqual({ settings: chosen, pinHash });
      expect(() => parseSetup(bytes.subarray(0, cut % (bytes.length - 1)))).toThrow();
    }),
  );
});

test.each(['utf8', 'utf16le'])('a file typed by hand loads, in %s', (encoding) => {
  const text = `\ufeff{\r\n // The lobby\r\n "Title": " Île Royale ", "LAKE": "Lake St. Clair", "stop_seconds": " 30",
    "datasetIds": ["obs_4", 7,], "quietHours": {"from": "9:30 PM", "to": "6"}, "startsAtLogin": "No", "logo": "", }`;
  expect(parseSetup(Buffer.from(text, encoding)).settings).toEqual({
    ...DEFAULT_KIOSK_SETTINGS,
    title: 'Île Royale',
    lake: 'st-clair',
    stopSeconds: 30,
    platformKeys: ['obs_4', 'obs_7'],
    quietHours: { from: '21:30', to: '06:00' },
  });
});

test.each([
  [['fr', 'en'], 'fr,en'],
  [[' FR ', 'en_US'], 'fr,en'],
  [['fr-CA', 'fr-FR'], 'fr'],
  [['English', 'Français (Canada)'], 'en,fr'],
  ['French', 'fr'],
  ['French and English', 'fr,en'],
  ['fr, en', 'fr,en'],
  [null, 'en,fr'],
])('the languages %j are %s', (languages, meant) => {
  expect(parseSetup(Buffer.from(JSON.stringify({ languages }))).settings.languages.join()).toBe(meant);
});

test.each([
  ['an unknown language', '{"languages": ["fr", "es"]}', 'expected English or French'],
  ['no language', '{"languages": []}', 'languages: expected at least one language'],
  ['a newer version', '{"version": 2, "more": 1}', 'from a newer release'],
  ['a misspelled key', '{"pinHsh": null}', '"pinHsh" is not a kiosk setting'],
  ['a PIN in the clear', '{"pinHash": "1234"}', 'pinHash: it is not one that Seiche wrote'],
  ['a number out of range', '{"stopSeconds": 0}', 'stopSeconds: expected a whole number from 5 to 600'],
  ['an impossible time', '{"quietHours": {"from": "25:00", "to": "6"}}', 'quietHours.from: expected a time'],
  ['an SVG logo', '{"logo": "data:image/svg+xml;base64,AAAA"}', 'expected a PNG, JPEG or WebP'],
  ['a large logo', `{"logo": "data:image/png;base64,${'A'.repeat(800_000)}"}`, 'over 512 KB'],
  ['a large file', ' '.repeat(2_000_000), 'over 1024 KB'],
  ['deep nesting', '['.repeat(500_000), 'nested too deeply'],
  ['a title that poses as text', '{"title": {"length": {"toString": 1}}}', 'title: '],
  ['nothing', '{}', 'no kiosk settings'],
])('%s is refused with the cause', (_name, text, cause) => {
  expect(() => parseSetup(Buffer.from(text))).toThrow(cause);
});

function savedFolder() {
  const folder = tempFolder();
  new KioskFile(folder, SILENT_LOG).update(SETUP);
  return { folder, file: join(folder, 'kiosk.json'), read: () => new KioskFile(folder, SILENT_LOG).read() };
}

test.each(['', '\0'.repeat(300), '{"version": 1, "tit', '{}', '{"version": 2}'])(
  'a file that has become %j is set aside, and the last good one comes back with its PIN',
  (damage) => {
    const { folder, file, read } = savedFolder();
    writeFileSync(file, damage);
    expect(read()).toEqual({ ...SETUP, notice: expect.stringContaining('last good settings were restored') });
    expect(readFileSync(join(folder, 'kiosk.damaged.json'), 'utf8')).toBe(damage);
    expect(read()).toEqual({ ...SETUP, notice: null });
  },
);

test('an edit by hand becomes the last good file, which also replaces a lost one', () => {
  const { file, read } = savedFolder();
  writeFileSync(file, readFileSync(file, 'utf8').replace('Pier', 'Harbor'));
  read();
  rmSync(file);
  expect(read()).toMatchObject({ settings: { title: 'Harbor' }, pinHash });
});

test('a save that fails says why and changes nothing', () => {
  const { folder, file, read } = savedFolder();
  mkdirSync(`${file}.${process.pid}.partial`);
  const kioskFile = new KioskFile(folder, SILENT_LOG);
  expect(() => kioskFile.update({ pinHash: null })).toThrow('Cannot save the kiosk settings');
  expect([kioskFile.read(), read()]).toMatchObject([SETUP, SETUP]);
});
