import { expect } from '@playwright/test';
import { test } from './fixtures.ts';

test.use({ hasWebGl: false });

test("a station's drawer and page offer its other records", async ({ page, open }) => {
  await open('map?platform=SIM-E11');
  const drawer = page.getByRole('complementary', { name: 'Schooner Shoal Buoy' });
  await drawer.getByRole('link', { name: 'NDBC (ndbc:sim-e11)' }).click();
  await expect(page.getByText('Station SIM-E11. Owner: Simulated Weather Service.')).toBeVisible();
  await page.getByRole('link', { name: 'GLOS (SIM-E11)' }).click();
  await expect(page).toHaveURL(/data-console\/92$/);
});
