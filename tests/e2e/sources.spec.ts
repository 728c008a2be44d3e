import { expect } from '@playwright/test';
import { DEMO_EXAMPLE } from '#shared/domain/added-sources.ts';
import { seiche } from '../support/processes.ts';
import { chartOf } from '../support/screen.ts';
import { test } from './fixtures.ts';

test.use({ hasWebGl: false });

test('a dataset is refused, added, charted and removed, and a command beside the app shows at once', async ({
  page,
  open,
  folder,
}) => {
  const url = await open('/sources');
  const row = page.getByRole('listitem', { name: 'Harbor Weather Stations (simulated)' });
  await expect(page.getByRole('listitem', { name: /GLOS/ })).toContainText('Synced');

  await page.getByLabel('Address').fill('demo.invalid/erddap/info/gliderSurvey/index.html');
  await page.getByLabel('Name', { exact: true }).fill('NDBC');
  await page.getByRole('button', { name: 'Add source' }).click();
  await expect(page.getByText('is reserved')).toBeVisible();
  await page.getByLabel('Name', { exact: true }).fill('glider');
  await page.getByRole('button', { name: 'Add source' }).click();
  await expect(page.getByText('it is a trajectory')).toBeVisible();

  await page.getByRole('button', { name: 'Use an example' }).click();
  await expect(page.locator('code')).toContainText(`seiche sources add harbors ${DEMO_EXAMPLE.address}`);
  await page.getByRole('button', { name: 'Add source' }).click();
  await expect(row).toContainText('5 platforms, 5 active');

  await page.goto(`${url}/data-console/harbors:Stanley~2C%20west%20pier/parameter/WTMP`);
  await expect(chartOf(page)).toBeVisible();
  await page.goto(`${url}/sources`);
  await row.getByRole('button', { name: 'Remove harbors' }).click();
  await expect(page.getByRole('dialog')).toContainText(/values.*Favorites, alerts/);
  await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
  await expect(row).toBeHidden();

  await seiche(['sources', 'add', 'harbors', DEMO_EXAMPLE.address, '--demo', '--data-dir', folder]);
  await expect(row).toContainText('5 platforms');
});
