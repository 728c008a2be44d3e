import { appendFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { app } from 'electron';
import { afterEach, expect, test, vi } from 'vitest';
import { usualLabel } from '#core/model/label/check-label.ts';
import { resolveSettings } from '#main/launch/settings.ts';
import { createLoginItem } from '#main/shell/os/login-item.ts';
import { tempFolder } from '../../support/core.ts';

vi.mock('electron', () => ({
  app: { getPath: vi.fn(), getLoginItemSettings: vi.fn(), setLoginItemSettings: vi.fn() },
}));
afterEach(() => void vi.restoreAllMocks());

function itemOn(platform) {
  const settings = resolveSettings({ dataDir: tempFolder() }, usualLabel());
  vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
  return createLoginItem(settings);
}

test('on Windows each data folder has its own item, which is off once Task Manager disables it', () => {
  const registry = new Map();
  app.setLoginItemSettings.mockImplementation(({ openAtLogin, name = 'the app', path, enabled = true }) =>
    openAtLogin ? registry.set(name, { name, path, enabled }) : registry.delete(name),
  );
  app.getLoginItemSettings.mockImplementation(({ path }) => ({
    launchItems: [...registry.values()].filter((item) => `"${item.path}"` === path),
  }));
  const items = [itemOn('win32'), itemOn('win32')];
  const states = () => items.map((item) => item.isOn());

  for (const item of items) item.set(true);
  items[0].set(false);
  expect(states()).toEqual([false, true]);
  for (const item of registry.values()) item.enabled = false;
  expect(states()).toEqual([false, false]);
  items[1].set(true);
  expect(states()).toEqual([false, true]);
});

test.each(['Hidden=true', 'X-GNOME-Autostart-enabled=false'])('on Linux an entry with %s is off', (line) => {
  const config = tempFolder();
  app.getPath.mockReturnValue(config);
  const item = itemOn('linux');
  item.set(true);
  appendFileSync(join(config, 'autostart', readdirSync(join(config, 'autostart'))[0]), `${line}\n`);
  expect(item.isOn()).toBe(false);
  item.set(true);
  expect(item.isOn()).toBe(true);
});
