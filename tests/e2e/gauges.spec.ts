import { expect } from '@playwright/test';
import { test } from './fixtures.ts';

test.use({ hasWebGl: false });

test("a gauge's level names its datum in the console, on its page and on its chart", async ({
  page,
  open,
}) => {
  await open('/data-console?search=Ferryman');
  await expect(page.getByRole('columnheader', { name: /Level IGLD\s1985/ })).toBeVisible();
  const row = page.getByRole('row').filter({ hasText: 'coops:9900010' });
  await expect(row).toContainText(/17\d\.\d\d m/);

  await row.getByRole('link', { name: 'Ferryman Steps Gauge' }).click();
  await page.getByRole('link', { name: /Water level \(IGLD 1985\).* m (above|below) chart datum/ }).click();
  await expect(page.getByRole('heading', { name: 'Water level (IGLD 1985)' })).toBeVisible();
  await expect(page.getByText('Chart datum at this gauge is 173.90 m.')).toBeVisible();
});
