// The same steps on the demo and on the recordings, whose names and shapes are less kind.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { readCsv } from '../support/files.ts';
import { chartOf, COLORS, expectDrawn, mapOf } from '../support/screen.ts';
import { continueLocally } from '../support/sign-in.ts';
import { test } from './fixtures.ts';

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const waterCard = (page) => page.getByRole('link', { name: /Water temperature Surface/ });
const valuesShown = async (page) =>
  Number((await chartOf(page).getAttribute('aria-label')).match(/([\d,]+) value/)?.[1].replace(',', ''));

/** Finds a buoy, keeps it, charts it, watches it and downloads it. Then it comes back with no network. */
async function followBuoy({ page, open, folder }, { flags, id, name }) {
  await open('data-console', flags);
  await page.getByRole('searchbox').fill(id.toLowerCase());
  await button(page, `Favorite ${name}`).click();
  await continueLocally(page);
  await page.getByRole('link', { name, exact: true }).click();
  await expect(waterCard(page)).toContainText(/\d °C/);
  const [reading] = (await waterCard(page).textContent()).match(/[\d.-]+ °C/);

  await button(page, 'Create an Alert').click();
  const drawer = page.getByRole('dialog', { name: 'Create an Alert' });
  await drawer.getByRole('checkbox', { name: 'Above' }).check();
  await button(drawer, 'Save').click();
  await expect(drawer).toContainText('Alert Saved');
  await button(drawer, 'Close').click();

  await waterCard(page).click();
  await page.getByRole('radio', { name: '7 days' }).click();
  await expectDrawn(chartOf(page), COLORS.chartLine, 100);
  await button(page, 'Download CSV').click();
  await page.getByRole('radio', { name: 'Long' }).click();
  const [saved] = await Promise.all([page.waitForEvent('download'), button(page, 'Save').click()]);
  const plotted = readCsv(await saved.path());
  await expect.poll(() => valuesShown(page)).toBe(plotted.length);
  expect(Number(plotted.at(-1).value)).toBeCloseTo(parseFloat(reading), 1);

  const out = join(folder, 'out');
  await button(page, 'Bulk download').click();
  await page.getByRole('radio', { name: 'Long' }).click();
  await page.getByLabel('Folder').fill(out);
  await button(page, 'Start download').click();
  await expect(page.getByRole('article')).toContainText(/Done.* in 1 file/);
  const downloaded = readCsv(
    join(
      out,
      readdirSync(out).find((file) => file.endsWith('.csv')),
    ),
  );
  const pairs = (rows) => rows.map(({ time_utc, value }) => `${time_utc} ${value}`);
  expect(pairs(downloaded)).toEqual(expect.arrayContaining(pairs(plotted)));

  await open('profile/favorites', [...flags, '--offline']);
  await page.getByRole('link', { name }).first().click();
  await waterCard(page).click();
  await expectDrawn(chartOf(page), COLORS.chartLine, 100);
}

test.describe(() => {
  test.use({ hasWebGl: false });
  test('a buoy of the demo is followed @soak', ({ page, open, folder }) =>
    followBuoy({ page, open, folder }, { flags: ['--demo'], id: 'SIM-S02', name: 'Cedar Reef Wave Buoy' }));

  test('a buoy of the replay is followed', ({ page, open, folder, replay }) =>
    followBuoy({ page, open, folder }, { flags: replay.flags, id: 'SPOT-1360', name: 'Marquette' }));
});

test("on the replay the map's list leads to a drawer, which outlasts a reload", async ({
  page,
  open,
  replay,
}) => {
  await open('map?tags=overlay:&list=1', replay.flags);
  await page.getByRole('searchbox').fill('SPOT-1360');
  await page.keyboard.press('Enter');
  const drawer = page.getByRole('complementary', { name: 'Marquette', exact: true });
  await expect(drawer).toContainText('10.82 °C');
  await page.reload();
  await expect(drawer).toContainText('10.82 °C');
  await expectDrawn(mapOf(page), COLORS.selection, 20);
});
