import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { readCsv } from '../support/files.ts';
import { holdCalls } from '../support/intercept.ts';
import { seiche } from '../support/processes.ts';
import { chartOf, COLORS, expectDrawn } from '../support/screen.ts';
import { test } from './fixtures.ts';

test.use({ hasWebGl: false });

async function fillDialog(page, { from, to, out }) {
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('First day (UTC)').fill(from);
  await dialog.getByLabel('Last day (UTC)').fill(to);
  await dialog.getByLabel('Folder').fill(out);
  await dialog.getByLabel('Folder').press('Tab');
  await expect(dialog.locator('code')).toContainText(out);
  return dialog;
}

async function pick(page, label, ...options) {
  await page.getByRole('combobox', { name: label }).click();
  for (const name of options) await page.getByRole('menuitemcheckbox', { name, exact: true }).click();
  await page.keyboard.press('Escape');
}

test("a platform's dialog makes the file, and its command line makes the same one", async ({
  page,
  open,
  folder,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const out = join(folder, 'out');
  await open('data-console/11');
  await page.getByRole('button', { name: 'Bulk download' }).click();
  await expect(page.getByText(/The archive has 2015-01-01 to/)).toBeVisible();

  // A half-typed day is not a blank one, which would mean the whole record.
  const firstDay = page.getByLabel('First day (UTC)');
  await firstDay.pressSequentially('06');
  await page.getByRole('button', { name: 'Start download' }).click();
  await expect(page.getByText('Enter a complete, valid date.')).toBeVisible();
  await expect(firstDay).toBeFocused();

  const dialog = await fillDialog(page, { from: '2020-01-01', to: '2019-12-31', out });
  await expect(dialog.getByText('This is before the first day.')).toBeVisible();
  await dialog.getByLabel('Last day (UTC)').fill('2020-12-31');
  await pick(page, 'Parameters', 'Wind speed', 'Turbidity');
  await pick(page, 'Months', 'Jul');
  await pick(page, 'Quality flags', 'Good', 'Not evaluated');
  await dialog.getByLabel('Values').selectOption('Daily means');
  await dialog.getByRole('radio', { name: 'Long' }).click();
  await dialog.getByRole('radio', { name: 'Imperial' }).click();

  const options =
    '--from 2020-01-01 --to 2020-12-31 --months 7 --parameter wind_speed --parameter sea_water_turbidity --layout long --units imperial --qartod 1,2 --mean day';
  await expect(dialog.locator('code')).toContainText(`seiche download SIM-S11 ${options} --out`);
  await dialog.getByRole('button', { name: 'Copy' }).click();
  await expect(dialog.getByRole('button', { name: 'Copied' })).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    await dialog.locator('code').textContent(),
  );

  await dialog.getByRole('button', { name: 'Start download' }).dblclick();
  await expect(page.getByRole('article')).toContainText(/Done.*62 values in 1 file/);
  await expect(page.getByRole('article')).toHaveCount(1);
  const { stdout } = await seiche([
    'download',
    'SIM-S11',
    ...options.split(' '),
    '--out',
    join(folder, 'again'),
    '--demo',
    '--data-dir',
    folder,
  ]);
  expect(readCsv(join(out, 'simulated_SIM-S11_obs_11_2020-01-01_2020-12-31_daily_long.csv'))).toEqual(
    readCsv(stdout.trim()),
  );
  await expect(page.getByRole('article')).toHaveCount(2);

  await page.getByRole('button', { name: 'Clear history' }).click();
  await page.getByRole('link', { name: 'Choose platforms' }).click();
  await page.getByRole('searchbox').fill('Sturgeon Reef Buoy');
  await page.getByRole('checkbox', { name: 'Select Sturgeon Reef Buoy' }).click();
  await page.getByRole('button', { name: 'Download 1 platform' }).click();
  await expect(page.getByLabel('Folder')).toHaveValue(out);
});

test('a whole lake is queued, paused, resumed and cancelled', async ({ page, open, folder }) => {
  const out = join(folder, 'out');
  await open('data-console?lake=erie');
  const release = await holdCalls(page, '"downloads.preview"');
  await page.getByRole('button', { name: 'Download Lake Erie' }).click();
  await expect(page.getByLabel('Folder')).not.toBeEditable();
  release();
  await (
    await fillDialog(page, { from: '2016-01-01', to: '2024-12-31', out })
  )
    .getByRole('button', { name: 'Start download' })
    .click();

  const job = page.getByRole('article', { name: 'Lake Erie, 150 platforms' });
  await expect(job).toContainText(/\d+% · (Fetching|Writing) SIM-E\d+ · .* values\/s · .* left/);
  await expect(page.getByRole('link', { name: /^Downloading \d+%/ })).toBeVisible();
  await job.getByRole('button', { name: 'Pause' }).click();
  await expect(job).toContainText(/Paused.*\d+ of 150 platforms done/);
  await expect(job.getByRole('button', { name: 'Resume' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(job).toContainText('Running');
  await job.getByRole('button', { name: 'Cancel' }).click();
  await expect(job.getByRole('button', { name: 'Retry' })).toBeVisible();
  expect(readdirSync(out).filter((name) => name.includes('partial'))).toEqual([]);
});

test("ten summers of a lake's water temperature are asked for without typing", async ({ page, open }) => {
  await open('downloads');
  await page.getByRole('button', { name: 'Download a lake' }).click();
  await page.getByRole('menuitem', { name: 'Lake Erie' }).click();
  await pick(page, 'Parameters', 'Water temperature');
  await page.getByRole('button', { name: '10 years' }).click();
  await pick(page, 'Months', 'Summer (Jun–Aug)');
  const from = await page.getByLabel('First day (UTC)').inputValue();
  expect(from).toMatch(new RegExp(`^${new Date().getUTCFullYear() - 10}-`));
  await expect(page.locator('code')).toContainText(
    `--lake erie --from ${from} --months 6,7,8 --parameter sea_water_temperature`,
  );
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Download a lake' })).toBeFocused();
});

test('ticked platforms download together, and the library shows, keeps and removes them', async ({
  page,
  open,
  folder,
}) => {
  const day = (daysAgo) => new Date(Date.now() - daysAgo * 86_400_000).toISOString().slice(0, 10);
  await open('data-console?search=SIM-S13');
  await page.getByRole('checkbox', { name: 'Select all' }).click();
  await page.getByRole('searchbox').fill('SIM-S02');
  await page.getByRole('checkbox', { name: 'Select Cedar Reef Wave Buoy' }).click();
  await page.getByRole('button', { name: 'Download 2 platforms' }).click();
  const dialog = await fillDialog(page, { from: day(60), to: day(0), out: join(folder, 'out') });
  await dialog.getByRole('radio', { name: 'Parquet' }).click();
  await dialog.getByRole('button', { name: 'Start download' }).click();
  await expect(page.getByRole('article')).toContainText(
    /Incomplete.*in 2 files.*SIM-S13.*Missing .* has no archive/,
  );
  expect(existsSync(join(folder, 'out/datapackage.json'))).toBe(true);

  await page.getByRole('link', { name: 'Library' }).click();
  const archived = page.getByRole('listitem').filter({ hasText: 'SIM-S02' });
  const unarchived = page.getByRole('listitem').filter({ hasText: 'SIM-S13' });
  await expect(archived.getByRole('img', { name: new RegExp(`From the archive: ${day(60)}`) })).toBeVisible();
  await expect(archived).toContainText(/\d KB/);
  await archived.getByRole('switch', { name: 'Keep up to date' }).click();
  await expect(archived.getByRole('switch')).toBeChecked();

  await unarchived.getByRole('button', { name: /^Remove/ }).click();
  await expect(page.getByRole('dialog')).toContainText('This may be the only copy.');
  await page.getByRole('button', { name: 'Remove', exact: true }).click();
  await expect(unarchived).toHaveCount(0);
  await archived.getByRole('button', { name: /^Remove/ }).click();
  await expect(page.getByRole('dialog')).toContainText('The archive can bring the data back.');
});

test('a chart reaches into the archive, and hands its range to the dialog', async ({ page, open }) => {
  await open('data-console/2/parameter/sea_surface_temperature');
  await page.getByRole('button', { name: 'Custom' }).click();
  await page.getByLabel('First day (UTC)').fill('2017-01-01');
  await page.getByLabel('Last day (UTC)').fill('2018-12-31');
  await page.getByRole('button', { name: 'OK' }).click();
  await expect(chartOf(page)).toHaveAccessibleName(/3[45],\d{3} values/);
  await expectDrawn(chartOf(page), COLORS.chartLine, 300);

  await page.getByRole('button', { name: 'Bulk download' }).click();
  await expect(page.getByRole('combobox', { name: 'Parameters' })).toHaveText('Water temperature · Surface');
  await expect(page.locator('code')).toContainText(
    'SIM-S02 --from 2017-01-01 --to 2018-12-31 --parameter sea_surface_temperature',
  );
});

test("a lake's buoys go into one table, whose folder is then kept current", async ({
  page,
  open,
  folder,
}) => {
  const out = join(folder, 'out');
  await open('downloads');
  await page.getByRole('button', { name: 'Download a lake' }).click();
  await page.getByRole('menuitem', { name: 'Lake Ontario' }).click();
  const dialog = await fillDialog(page, { from: '2025-07-01', to: '2025-07-02', out });
  await pick(page, 'Platforms', 'Buoy');
  await pick(page, 'Parameters', 'Water temperature');
  await dialog.getByLabel('Depth (m)').fill('deep');
  await dialog.getByLabel('Values').selectOption('Monthly means');
  await dialog.getByLabel('Statistic').selectOption('Maximum');
  await expect(dialog.getByRole('button', { name: 'Start download' })).toBeDisabled();
  await dialog.getByLabel('Depth (m)').fill('0 – 1');
  await dialog.getByRole('radio', { name: 'One table' }).click();
  await expect(dialog.locator('code')).toContainText(
    /--type buoy .* --depth 0-1 --one-file ontario .*--mean month --statistic max/,
  );
  await dialog.getByRole('button', { name: 'Start download' }).click();

  await page.getByRole('switch', { name: 'Keep this folder current' }).click();
  const kept = page.getByRole('article', { name: out });
  await expect(kept.getByRole('status').first()).toContainText('1 file had nothing new.');
  await expect(kept.locator('code')).toContainText('seiche update');
  expect(readdirSync(out).sort()).toEqual(['datapackage.json', 'ontario.csv']);

  await kept.getByRole('switch').click();
  await expect(kept).toBeHidden();
  await page.getByRole('button', { name: 'Keep a folder current' }).click();
  await page.getByRole('dialog').getByLabel('Folder').fill(folder);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('has no datapackage.json');
  await page.getByRole('dialog').getByLabel('Folder').fill(out);
  await page.keyboard.press('Enter');
  await expect(kept).toBeVisible();
});
