import { expect } from '@playwright/test';
import { test } from './fixtures.ts';

test.use({ hasWebGl: false });

test('storms and low oxygen are one click each, and an event sorts and opens', async ({ page, open }) => {
  const button = (name) => page.getByRole('button', { name, exact: true });
  const events = page.getByRole('table', { name: 'Events' });
  const url = await open('analyze/events?platform=1&from=2024-07-01&to=2024-07-20');
  await button('Largest storms').click();
  await expect(events.getByRole('columnheader', { name: 'Wind speed (m/s)' })).toBeVisible();
  await expect(page.getByRole('region', { name: /Percent of each month/ })).toContainText('2024');
  await expect(events.getByRole('rowheader').first()).toHaveText(/^Jul \d+, 2024(,| at) \d\d:\d\d$/);

  const peaks = async () => (await events.locator('td:nth-child(2)').allTextContents()).map(Number);
  const highestFirst = await peaks();
  await button('Peak (m)').click();
  await expect.poll(peaks).toEqual(highestFirst.toSorted((a, b) => a - b));
  await events.getByRole('rowheader').getByRole('button').first().press('Enter');
  await expect(page.getByRole('heading', { name: /^Around 2024-07/ })).toBeVisible();
  await expect(page.getByRole('main')).toContainText(/\d m\/s/);
  await expect(page.getByRole('main')).not.toContainText(/\d (ft|mph|kts)\b/);
  await expect(page).toHaveURL(/sort=peak&event=2024-07/);

  await page.goto(`${url}analyze/events?platform=89&from=2024-08-25&to=2024-08-31`);
  await button('Oxygen below 2 mg/L').click();
  await expect(page.getByText(/^\d[\d.]* hours below 2 mg\/L in \d+ events?, out of/)).toBeVisible();
});
