import { expect } from '@playwright/test';
import { test } from './fixtures.ts';

test.use({ hasWebGl: false });

test("the example shows Lake Erie's seiche, and its two gauges can then be compared", async ({
  page,
  open,
}) => {
  await open('analyze/spectrum');
  await page.getByRole('link', { name: /^Try Lake Erie’s seiche/ }).click();
  await expect(page.getByRole('table', { name: 'Peaks' }).getByRole('rowheader').first()).toHaveText(
    /^1[34]\.\d hours$/,
  );

  await page.getByRole('tab', { name: 'Compare' }).click();
  await expect(page.getByText(/first minus second: Buffalo Gauge reads/)).toBeVisible();
  await page.getByRole('combobox', { name: 'Second parameter' }).selectOption('air_temperature');
  await expect(page.getByText(/^None, since .* are different quantities$/)).toBeVisible();
  await expect(page.getByText(/^seiche analyze compare .* --against air_temperature/)).toBeVisible();
});
