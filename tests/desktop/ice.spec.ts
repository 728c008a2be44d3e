import { expect } from '@playwright/test';
import { continueLocally } from '../support/sign-in.ts';
import { test } from './fixtures.ts';

test('a click on the map gives an ice report its position, with no button that cannot', async ({
  launch,
}) => {
  const { page } = await launch(['--demo', '--open', '/add-ice-thickness']);
  await continueLocally(page);
  await expect(page.getByRole('button', { name: 'Zoom in' })).toBeVisible();
  await page.getByRole('region', { name: 'Map' }).click();
  await expect(page.getByLabel('Longitude')).toHaveValue(/^-8\d/);
  await expect(page.getByRole('button', { name: 'Use Current Location' })).toHaveCount(0);
});
