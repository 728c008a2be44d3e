import { describe, expect, test } from 'vitest';
import { SeicheError } from '#shared/domain/errors.ts';
import { Rpc } from '#main/shell/core-host/rpc.ts';
import { readLaunch } from '#main/shell/os/read-launch.ts';
import { externalLink, isOnOrigin } from '#main/shell/window/links.ts';
import { restoreBounds } from '#main/shell/window/main-window.ts';

test('only web and mail links are handed to the system', () => {
  const allowed = ['https://lake.example/a', 'http://lake.example/', 'mailto:buoy@lake.example'];
  const refused = [
    'file:///etc/passwd',
    'javascript:alert(1)',
    'smb://host/share',
    'ms-msdt:x',
    'app://seiche/',
    'https',
  ];
  expect([...allowed, ...refused].map(externalLink)).toEqual([...allowed, ...refused.map(() => null)]);
});

test('a look-alike is not our origin', () => {
  const urls = ['app://seiche/map', 'app://seiche.example/', 'app://seiche@other/', 'https://seiche/', ''];
  expect(urls.map((url) => isOnOrigin(url, 'app://seiche'))).toEqual([true, false, false, false, false]);
});

test("the app reads its flags among Chromium's", () => {
  const { settings, route } = readLaunch([
    '--inspect=0',
    '.',
    '--no-sandbox',
    '--demo',
    '--open',
    'data-console',
  ]);
  expect([settings.isDemo, route]).toEqual([true, '/data-console']);
});

test('a window comes back where it was, unless that screen has gone', () => {
  const laptop = { x: 0, y: 0, width: 1280, height: 720 };
  const saved = { x: 1400, y: 50, width: 1600, height: 700 };
  expect(restoreBounds(saved, [laptop, { ...laptop, x: 1280 }], laptop)).toEqual(saved);
  expect(restoreBounds(saved, [laptop], laptop)).toEqual({ width: 1280, height: 700 });
});

describe('the line between processes', () => {
  function connect(methods) {
    const near = new Rpc({}, (message) => far.receive(structuredClone(message)));
    const far = new Rpc(methods, (message) => near.receive(structuredClone(message)));
    return near;
  }

  test('carries answers and error codes', async () => {
    const rpc = connect({
      add: (a, b) => a + b,
      fail: () => Promise.reject(new SeicheError('not-found', 'Gone')),
    });
    await expect(rpc.call('add', 1, 2)).resolves.toBe(3);
    await expect(rpc.call('fail')).rejects.toMatchObject({ code: 'not-found', message: 'Gone' });
  });

  test('leaves no call hanging when the other side dies', async () => {
    const rpc = connect({ hang: () => new Promise(() => {}) });
    const waiting = rpc.call('hang');
    rpc.close();
    await expect(waiting).rejects.toMatchObject({ code: 'core-unavailable' });
    await expect(rpc.call('hang')).rejects.toMatchObject({ code: 'core-unavailable' });
  });
});
