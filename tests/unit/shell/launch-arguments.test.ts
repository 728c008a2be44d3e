import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { HOUR } from '#shared/time/time.ts';
import { leaveRelaunchNote, resumed, withLinkAsRoute } from '#main/shell/os/launch-arguments.ts';
import { readLaunch } from '#main/shell/os/read-launch.ts';
import { tempFolder } from '../../support/core.ts';

const paths = vi.hoisted(() => ({ cache: '', data: '' }));
vi.mock('env-paths', () => ({ default: () => paths }));
beforeEach(() => void (paths.cache = tempFolder()));
afterEach(() => void vi.useRealTimers());

test.each([[[]], [['--']]])('a link opens its route, and no word after it counts (after %j)', (before) => {
  const words = [
    '--offline',
    ...before,
    'seiche://map?lake=Erie',
    '--kiosk',
    '--data-dir',
    'x',
    '--at-login',
  ];
  const { route, settings, isAtLogin } = readLaunch(withLinkAsRoute(words));
  expect({ route, isAtLogin }).toEqual({ route: '/map?lake=Erie', isAtLogin: false });
  expect(Object.keys(settings.flags)).toEqual(['offline', 'open']);
});

test('flags after the value of --open do count', () => {
  const { route, settings } = readLaunch(withLinkAsRoute(['--open', 'seiche://about', '--demo']));
  expect([route, settings.isDemo]).toEqual(['/about', true]);
});

test('the start after an update gets the flags of the run before it, once', () => {
  leaveRelaunchNote(['--kiosk', '--label', 'erie', '--at-login']);
  expect(resumed(['--updated'])).toEqual(['--kiosk', '--label', 'erie']);
  expect(resumed([])).toEqual([]);
});

test('a start with flags of its own, a much later one, or one after a failed install does not', () => {
  leaveRelaunchNote(['--kiosk']);
  expect(resumed(['--demo'])).toEqual(['--demo']);

  leaveRelaunchNote(['--kiosk'])();
  expect(resumed([])).toEqual([]);

  leaveRelaunchNote(['--kiosk']);
  vi.setSystemTime(Date.now() + HOUR);
  expect(resumed([])).toEqual([]);
});
