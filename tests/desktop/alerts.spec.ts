import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { _electron, expect } from '@playwright/test';
import { DAY, MINUTE } from '#shared/time/time.ts';
import { converter } from '#shared/units/systems.ts';
import { FLEET } from '#main/demo/fleet.ts';
import { reportTimes, valueAt } from '#main/demo/reports.ts';
import { chartOf } from '../support/screen.ts';
import { argumentsFor, electronPath, test as base } from './fixtures.ts';

const [BUOY] = FLEET;
const AIR = BUOY.sensors.find(({ standardName }) => standardName === 'air_temperature');

const test = base.extend({
  start: async ({ folder }, use) => {
    const running = new Set();
    await use(async (flags, daysLater) => {
      const app = await _electron.launch({
        executablePath: electronPath,
        args: argumentsFor(folder, ['--demo', ...flags], join(import.meta.dirname, 'watched.cjs')),
        env: { ...process.env, DAYS_LATER: String(daysLater), XDG_CONFIG_HOME: join(folder, 'config') },
      });
      running.add(app.on('close', () => running.delete(app)));
      return app;
    });
    for (const app of running) await app.close();
  },
});

/** What the buoy's latest air temperature can be, in °F, during a test that starts then. */
function airAround(start) {
  return [0, 10, 20].map((minutes) => {
    const now = start + minutes * MINUTE;
    const [time] = reportTimes(BUOY, { start: 0, end: Infinity }, now);
    return converter('kelvin', 'fahrenheit')(valueAt(BUOY, AIR, time));
  });
}

/** A threshold that the simulated weather is short of today, and past on a later day. */
function comingCrossing() {
  const threshold = Math.ceil(Math.max(...airAround(Date.now())));
  const days = Array.from({ length: 400 }, (_, index) => index + 1);
  const daysLater = days.find((day) => Math.min(...airAround(Date.now() + day * DAY)) > threshold);
  if (daysLater) return { side: 'Above', threshold, daysLater };
  // The year's warmest hour.
  return { side: 'Below', threshold: threshold - 10, daysLater: 180 };
}

const notificationsOf = (app) =>
  app.evaluate(() => globalThis.notifications.map(({ title, body }) => ({ title, body })));
const trayOf = (app) =>
  app.evaluate(() => globalThis.trayMenu?.items.map(({ label }) => label.trim()).join('\n') ?? '');
const windowCount = (app) => app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().length);

test('with no account, a crossing raises one notification, from the tray, and never again', async ({
  start,
  folder,
}) => {
  test.slow();
  const { side, threshold, daysLater } = comingCrossing();

  const first = await start(['--open', `/data-console/${BUOY.datasetId}`], 0);
  let page = await first.firstWindow();
  await page.getByRole('button', { name: `Favorite ${BUOY.name}` }).click();
  await page.getByRole('button', { name: 'Continue on this computer' }).click();
  await page.getByRole('button', { name: 'Create an Alert' }).click();
  await page.getByLabel('Parameter', { exact: true }).selectOption(AIR.name);
  await page.getByRole('checkbox', { name: side }).check();
  await page.getByLabel(`${side} value`).fill(String(threshold));
  await page.getByRole('button', { name: 'Save' }).click();
  await page.getByRole('button', { name: 'Done' }).click();
  await expect
    .poll(() => trayOf(first))
    .toMatch(new RegExp(`^Simulated data\n\n${BUOY.name}\n.*°F, .*(ago|now)\n`));

  await page.getByRole('link', { name: 'Air temperature Threshold' }).click();
  await page.getByRole('tab', { name: 'Settings' }).click();
  for (const name of [/^Keep alerts running/, 'Start Seiche at login']) {
    await page.getByRole('switch', { name }).click();
    await expect(page.getByRole('switch', { name })).toBeChecked();
  }
  const autostart = join(folder, 'config', 'autostart');
  if (process.platform === 'linux')
    expect(readFileSync(join(autostart, readdirSync(autostart)[0]), 'utf8')).toContain(
      `"--demo" "--data-dir" "${folder}" "--at-login"`,
    );
  await page.evaluate(() => window.seiche.call('sync.now'));
  await first.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
  await expect.poll(() => windowCount(first)).toBe(0);
  expect(await notificationsOf(first)).toEqual([]);
  await first.close();

  const second = await start(['--at-login'], daysLater);
  await expect
    .poll(() => notificationsOf(second), { timeout: 60_000 })
    .toEqual([
      {
        title: 'Simulated: Air temperature Threshold',
        body: expect.stringContaining(`°F, ${side.toLowerCase()} ${threshold}.00 °F at ${BUOY.name}`),
      },
    ]);
  expect(await windowCount(second)).toBe(0);
  await second.evaluate(() => void globalThis.notifications[0].emit('click'));
  page = await second.firstWindow();
  await expect(page).toHaveURL(new RegExp(`/data-console/${BUOY.datasetId}/parameter/${AIR.parameterId}`));
  await expect(chartOf(page)).toBeVisible();
  expect(await notificationsOf(second)).toHaveLength(1);
  await second.close();

  const third = await start(['--open', '/profile/alerts#history'], daysLater);
  page = await third.firstWindow();
  const history = page.getByRole('list', { name: 'Alert history' }).getByRole('listitem');
  await expect(history).toContainText([`${threshold}.00 °F`]);
  // The weather may have crossed more than once while Seiche was closed.
  const crossings = await history.count();
  await expect(page.getByRole('button', { name: `Notifications, ${crossings} new` })).toBeVisible();

  // An alert that is sure to go off shows when a whole check has run, the first alert's included.
  await page.evaluate(
    async (alert) => {
      await window.seiche.call('alerts.create', alert);
      await window.seiche.call('sync.now');
    },
    { platformKey: `obs_${BUOY.datasetId}`, seriesName: AIR.name, name: 'Sure', max: 0 },
  );
  await expect.poll(() => notificationsOf(third)).toMatchObject([{ title: 'Simulated: Sure' }]);
  await expect(history).toHaveCount(crossings + 1);
  await expect(history.filter({ hasText: 'Air temperature Threshold' })).toHaveCount(crossings);
  expect(await trayOf(third)).toContain(BUOY.name);

  await page.getByRole('tab', { name: 'Settings' }).click();
  await page.getByRole('switch', { name: 'Start Seiche at login' }).click();
  await expect(page.getByRole('switch', { name: 'Start Seiche at login' })).not.toBeChecked();
});

test("a place's alert offers the tray, with no account", async ({ launch }) => {
  const { page } = await launch(['--demo', '--open', '/place?at=-81.69,41.5']);
  await page.getByRole('button', { name: 'Set limits' }).click();
  await page.getByLabel('Most wind').fill('15');
  await page.keyboard.press('Enter');
  await page.getByLabel('An hour beyond them').click();
  const tray = page.getByRole('switch', { name: /running in the tray/ });
  await tray.click();
  await expect(tray).toBeChecked();
});
