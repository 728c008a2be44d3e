import { expect } from '@playwright/test';
import { test } from './fixtures.ts';

test.use({ hasWebGl: false });

const OXYGEN = 'mass_concentration_of_oxygen_in_sea_water';

test("a profiler's hypoxia, its depths and its stratification", async ({ page, open }) => {
  const url = await open(
    `data-console/89/parameter/${OXYGEN}?view=depths&startDate=2025-07-25&endDate=2025-08-05`,
  );
  await expect(page.getByRole('img', { name: /^Heat map of/ })).toContainText('Hypoxia, 2.00 mg/L');

  await page.getByRole('tab', { name: 'Over time' }).click();
  await page.getByRole('group', { name: 'Depth' }).getByRole('button').last().click();
  await expect(page).toHaveURL(new RegExp(`${OXYGEN}%4020`));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(
    /^Dissolved oxygen · (20 m|65.6 ft|66 ft) deep/,
  );

  await page.goto(`${url}analyze/stratification?platform=89&from=2025-07-25&to=2025-07-26`);
  const table = page.getByRole('table', { name: 'Each profile' });
  await expect(table.getByRole('columnheader')).toHaveCount(4);
  const buffer = Buffer.from('\ufeffDepth\tArea\r\n0\t900\r\n12\t700\r\n22\t0\r\n', 'utf16le');
  await page.locator('input[type=file]').setInputFiles({ name: 'basin.txt', mimeType: 'text/plain', buffer });
  await expect(table.getByRole('columnheader').last()).toHaveText('Schmidt stability (J/m²)');
  await expect(page.getByText('--hypsography basin.txt')).toBeVisible();

  await page.goto(`${url}workspace-beta`);
  await page.getByRole('button', { name: '+ Add Data' }).click();
  await page.getByRole('searchbox', { name: 'Search platforms' }).fill('Agate Ledge Water');
  await page.keyboard.press('Enter');
  const level = page.getByRole('row', { name: /^Water temperature [\d.]+ (m|ft) deep/ }).first();
  await level.click();
  await page.getByRole('button', { name: 'Add', exact: true }).click();
  await expect(page).toHaveURL(/parameterIds=sea_water_temperature(@|%40)\d/);
});
