import { expect } from '@playwright/test';
import { test } from './fixtures.ts';

test.use({ hasWebGl: false, timezoneId: 'Pacific/Honolulu' });

test("a lake's page sets this year against the others, and its days keep their dates", async ({
  page,
  open,
}) => {
  const url = await open('data-console/glerl:erie');
  await page.getByRole('link', { name: 'This year against earlier years' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Lake Erie');
  for (const name of ['Ice cover', 'Surface temperature', 'Water level'])
    await expect(page.getByRole('region', { name })).toContainText(/usual.* \d+\.\d\d\s(%|°[CF]|ft|m)\./);
  await expect(page.getByRole('region', { name: 'Water level' })).toContainText(/gauge.*IGLD 1985/);
  await expect(page.getByText(/\d+ of \d+ platforms reporting/)).toBeVisible();

  const ice = page.getByRole('region', { name: 'Ice cover' });
  await ice.getByRole('combobox').selectOption('2013–14');
  const cursor = ice.getByRole('slider');
  await expect(ice.getByRole('note')).toContainText('against 41 earlier winters (1972–73 to 2012–13)');
  await cursor.press('Home');
  await expect(cursor).toHaveAttribute('aria-valuetext', /^Nov 1, 2013: no data/);

  await page.getByRole('navigation', { name: 'Lakes' }).getByRole('link', { name: 'St. Clair' }).click();
  await expect(page.getByRole('region', { name: 'Surface temperature' })).toContainText(
    'There is no such record.',
  );

  const days = 'startDate=2014-03-06&endDate=2014-03-07';
  await page.goto(`${url}data-console/glerl:erie/parameter/sea_ice_area_fraction?${days}`);
  await expect(page.getByRole('note', { name: 'Range in view' })).toHaveText('Mar 6, 2014 to Mar 7, 2014');
  await page.getByRole('radio', { name: 'Table' }).click();
  await expect(page.getByText(/^Mar \d, 2014$/)).toHaveText([/Mar [67]/, /Mar [67]/]);
});
