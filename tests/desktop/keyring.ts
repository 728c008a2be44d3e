import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { makeFolder, removeFolder } from '../support/files.ts';
import { test as base } from './fixtures.ts';

export const NO_KEYRING = ['--password-store=basic'];

const canRun = (program) => spawnSync(program, ['--version']).status === 0;

/**
 * `launch([...flags, ...keyring])` opens the app with a real, unlocked GNOME keyring. It has a message bus
 * and a home folder of its own, so the developer's keyring is never touched.
 */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  keyring: async ({}, use, info) => {
    info.skip(!['dbus-daemon', 'gnome-keyring-daemon'].every(canRun), 'Needs dbus and gnome-keyring.');
    const home = makeFolder();
    const env = { PATH: process.env.PATH, HOME: home, XDG_RUNTIME_DIR: home };
    const start = (program, args) => {
      const child = spawn(program, args, { env, stdio: ['pipe', 'pipe', 'ignore'] });
      return { child, ended: once(child, 'exit') };
    };
    const bus = start('dbus-daemon', ['--session', '--nofork', '--print-address']);
    env.DBUS_SESSION_BUS_ADDRESS = String(await once(bus.child.stdout, 'data')).trim();
    const daemon = start('gnome-keyring-daemon', ['--foreground', '--unlock', '--components=secrets']);
    daemon.child.stdin.end('test');
    const ask = [
      '--session',
      '--print-reply',
      '--dest=org.freedesktop.DBus',
      '/',
      'org.freedesktop.DBus.ListNames',
    ];
    await expect
      .poll(() => String(spawnSync('dbus-send', ask, { env }).stdout))
      .toContain('org.freedesktop.secrets');

    const original = process.env;
    process.env = { ...original, DBUS_SESSION_BUS_ADDRESS: env.DBUS_SESSION_BUS_ADDRESS };
    await use(['--password-store=gnome-libsecret']);
    process.env = original;
    for (const { child, ended } of [daemon, bus]) {
      child.kill();
      await ended;
    }
    removeFolder(home);
  },
});

/** The files under a folder whose bytes match. Close the app first. */
export function filesMatching(folder, pattern) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((file) => pattern.test(readFileSync(file, 'latin1')));
}
