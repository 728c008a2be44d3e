import { join } from 'node:path';
import { expect } from '@playwright/test';
import { valuesIn } from '../support/files.ts';
import {
  lacksRecordings,
  marquetteValues,
  NO_RECORDINGS,
  REPLAY_FAULTS,
  startReplay,
} from '../support/replay.ts';
import { chartOf, COLORS, expectDrawn, mapOf, watchErrors } from '../support/screen.ts';
import { answerSaveDialog, chooseMenuItem, test } from './fixtures.ts';

test.skip(lacksRecordings, NO_RECORDINGS);

const OVER_MARQUETTE = ['--open', '/map?coords=-87.37195,46.59825,10'];
const waterOf = (page) => page.getByRole('link', { name: /Water temperature Surface/ });

let replay, intercept;
test.beforeEach(async () => {
  intercept = undefined;
  replay = await startReplay({ intercept: (request) => intercept?.(request) });
});
test.afterEach(() => replay.close());

/** From the marker, through the drawer, to the chart. */
async function visitMarquette(page, age) {
  await expectDrawn(mapOf(page), COLORS.lightWater, 50_000);
  await expectDrawn(mapOf(page), COLORS.active, 60, 12);
  await mapOf(page).click();

  const time = marquetteValues(replay)
    .findLast((line) => line.startsWith('sea_surface_temperature '))
    .split(' ')[1];
  const inChicago = new Date(time).toLocaleTimeString('en-US', {
    timeZone: 'America/Chicago',
    hour: 'numeric',
    minute: '2-digit',
    timeZoneName: 'short',
  });
  const drawer = page.getByRole('complementary', { name: 'Marquette' });
  const water = drawer
    .getByRole('region', { name: 'Surface and air' })
    .getByRole('link', { name: /Water temperature/ });
  await expect(water).toContainText('10.82 °C');
  await expect(water).toContainText(age);
  await expect(water.locator('time')).toHaveAttribute('datetime', time);
  await expect(drawer).toContainText(inChicago);

  await water.click();
  await page.getByRole('radio', { name: '7 days' }).click();
  await expect(chartOf(page)).toHaveAccessibleName('Chart of Water temperature, 28 values');
  await expectDrawn(chartOf(page), COLORS.chartLine, 150);
}

test('Marquette, from sync to map, chart and CSV, and again with the portal gone', async ({
  launch,
  folder,
}) => {
  const flags = ['--api-url', replay.apiUrl, ...OVER_MARQUETTE];

  await test.step('online', async () => {
    const { app, page } = await launch(flags);
    const errors = watchErrors(page);
    await expect(page.getByRole('button', { name: 'Synced just now' })).toBeVisible();
    await page.getByRole('radio', { name: 'Metric' }).click();
    await visitMarquette(page, /(\d+ min|\d hours?) ago|just now/);

    await page.getByRole('link', { name: 'Console' }).click();
    await expect(page.getByText('227 platforms')).toBeVisible();
    await page.getByRole('link', { name: 'Marquette', exact: true }).click();
    await page.getByRole('radio', { name: 'Imperial' }).click();
    await expect(waterOf(page)).toContainText('51.48 °F');
    await page.getByRole('radio', { name: 'Metric' }).click();

    const path = join(folder, 'marquette.csv');
    await answerSaveDialog(app, path);
    await page.getByRole('button', { name: 'Download CSV' }).click();
    await page.getByRole('radio', { name: '30 days' }).click();
    await page.getByRole('radio', { name: 'Canonical' }).click();
    await page.getByRole('button', { name: 'Save' }).click();
    await expect(page.getByText('Saved 388 values').first()).toBeVisible();
    expect(valuesIn(path)).toEqual(marquetteValues(replay));
    expect(errors).toEqual([]);
    await app.close();
  });
  await replay.close();

  for (const daysLater of [0, 3]) {
    await test.step(`with the replay stopped, ${daysLater} days later`, async () => {
      const { app, page } = await launch(flags, { daysLater });
      if (daysLater) {
        await expect(page.getByRole('button', { name: 'Offline · synced 3 days ago' })).toBeVisible();
        await expect(
          page.getByText(/cannot be reached.*Showing what Seiche saved 3 days ago/).first(),
        ).toBeVisible();
      }
      await visitMarquette(page, daysLater ? '3 days ago' : /ago|just now/);
      await page.getByRole('link', { name: 'Console' }).click();
      await expect(page.getByText('227 platforms')).toBeVisible();
      await app.close();
    });
  }
});

test('each fault of the portal leaves the library whole and the user told @soak', async ({ launch }) => {
  const { app, page } = await launch(['--api-url', replay.apiUrl, '--open', '/data-console']);
  await expect(page.getByRole('button', { name: 'Synced just now' })).toBeVisible();
  await page.getByRole('radio', { name: 'Metric' }).click();

  for (const [name, fault] of Object.entries(REPLAY_FAULTS)) {
    await test.step(name, async () => {
      intercept = fault.intercept;
      await chooseMenuItem(app, 'Sync Now');
      await expect(page.getByText(fault.told).first()).toBeVisible();
      await page.reload();
      await expect(page.getByText('227 platforms')).toBeVisible();
      await expect(page.getByRole('row', { name: /SPOT-1360/ })).toContainText(
        /Marquette.*Active.*10\.82 °C/,
      );
    });
  }

  intercept = undefined;
  await chooseMenuItem(app, 'Sync Now');
  await expect(page.getByText(/portal/)).toHaveCount(0);
});
