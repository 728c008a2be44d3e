import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { loadLabel } from '#core/model/label/load-label.ts';
import { appOptions } from '#main/launch/flags.ts';
import { launchFlagsOf, resolveSettings } from '#main/launch/settings.ts';
import { tempFolder } from '../../support/core.ts';

const apiUrl = 'http://127.0.0.1:1/api';
const settingsOf = (flags) => resolveSettings(flags, loadLabel(flags.label));

test('with --api-url, every service not also given is off', () => {
  const services = Object.entries(settingsOf({ apiUrl }).label.services);
  expect(services.filter(([, address]) => address !== null)).toEqual([['api', apiUrl]]);
  expect(settingsOf({ apiUrl, erddapUrl: 'http://127.0.0.1:1/e' }).label.services.erddap).toBe(
    'http://127.0.0.1:1/e',
  );
});

test('--service changes one address, and as api it turns the rest off as --api-url does', () => {
  const coops = 'http://127.0.0.1:2';
  const usual = settingsOf({});
  const moved = settingsOf({ service: [['coops', coops]] });
  expect([moved.label.services, moved.folder]).toEqual([{ ...usual.label.services, coops }, usual.folder]);

  const settings = settingsOf({
    service: [
      ['api', apiUrl],
      ['coops', coops],
    ],
  });
  expect(Object.values(settings.label.services).filter(Boolean)).toEqual([apiUrl, coops]);
  expect(launchFlagsOf(settings)).toEqual(['--api-url', apiUrl, '--service', `coops=${coops}`]);
  expect(() => settingsOf({ apiUrl, service: [['api', coops]] })).toThrow(/takes one address/);
});

test("with --api-url, the label's identity provider is off too", () => {
  const label = join(tempFolder(), 'label.json');
  const identity = { endpoint: 'http://127.0.0.1:1', userPoolId: 'local_pool', clientId: 'client' };
  writeFileSync(label, JSON.stringify({ identity }));
  expect(settingsOf({ label }).label.identity).toMatchObject(identity);
  expect(settingsOf({ label, apiUrl }).label.identity).toBeNull();
});

test('in the default folder, each API address and the demo has a library of its own', () => {
  const folders = [{}, { demo: true }, { apiUrl }, { apiUrl: 'http://127.0.0.1:2/api' }].map(
    (flags) => settingsOf(flags).folder,
  );
  expect(new Set(folders).size).toBe(4);
  expect(settingsOf({ label: 'erie' }).folder).toBe(folders[0]);
});

test('--data-dir is used as given, but simulated values still stay apart', () => {
  expect(settingsOf({ dataDir: 'here', apiUrl }).folder).toBe(resolve('here'));
  expect(settingsOf({ dataDir: 'here', demo: true }).folder).toBe(join(resolve('here'), 'demo'));
});

test.each([
  ['map?lake=erie', '/map?lake=erie'],
  ['//data-console', '/data-console'],
  ['seiche://map?share=x', '/map?share=x'],
  ['HTTPS://portal.example/map?coords=1,2,3', '/map?coords=1,2,3'],
])('--open %s opens %s', (text, route) => {
  expect(
    appOptions()
      .find(({ long }) => long === '--open')
      .parseArg(text),
  ).toBe(route);
});
