import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { chartOf } from '../support/screen.ts';
import { test } from './fixtures.ts';

test.use({ hasWebGl: false });

test('a chart is edited and saved as a figure, and cited', async ({ page, open }) => {
  await open('data-console/2/parameter/wind_speed?startDate=2024-07-01&endDate=2024-07-03');
  await expect(chartOf(page)).toHaveAccessibleName(/values$/);
  const choose = async (name) => {
    await page.getByRole('button', { name: 'Export' }).click();
    await page.getByRole('menuitem', { name }).click();
  };
  await choose('Save figure');
  const dialog = page.getByRole('dialog');
  const save = dialog.getByRole('button', { name: 'Save SVG' });
  await dialog.getByRole('radio', { name: 'Single' }).click();
  await dialog.getByRole('textbox', { name: 'Title' }).fill('Wind <1>');
  await dialog.getByLabel('Vertical axis: maximum').fill('many');
  await expect(dialog).toContainText('“many” is not a number');
  await expect(save).toBeDisabled();
  await dialog.getByLabel('Vertical axis: maximum').fill('40');
  await expect(dialog.locator('code')).toHaveText(
    /^seiche chart \S+ --parameter wind_speed --from 2024-07-01 --to 2024-07-03 .*--figure figure\.svg --figure-width single --figure-title 'Wind <1>' --y-limits \.\.40$/,
  );
  const [file] = await Promise.all([page.waitForEvent('download'), save.click()]);
  expect(file.suggestedFilename()).toMatch(/^figure-2-wind_speed-/);
  expect(readFileSync(await file.path(), 'utf8')).toMatch(
    /^<svg [^>]*width="90mm"[^]*>Wind &#60;1&#62;<[^]*>40</,
  );
  await dialog.getByRole('button', { name: 'Close' }).click();

  await choose('Cite');
  await expect(dialog).toContainText('Data used: Wind speed, 2024-07-01 to 2024-07-03.');
  await dialog.getByRole('radio', { name: 'BibTeX' }).click();
  await expect(dialog).toContainText('@misc{simulated_obs_2_');
});
