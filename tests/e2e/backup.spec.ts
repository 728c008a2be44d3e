import { join } from 'node:path';
import { expect } from '@playwright/test';
import { seiche } from '../support/processes.ts';
import { test } from './fixtures.ts';

test.use({ hasWebGl: false });

test('the Library backs up, refuses a wrong file, and restores what was removed', async ({
  page,
  open,
  folder,
}) => {
  await seiche(['download', 'SIM-S13', '--demo', '--data-dir', folder, '--out', join(folder, 'out')]);
  await open('library');
  const card = page.getByRole('region', { name: 'Backup' });
  await expect(card.locator('code')).toContainText(/^seiche backup simulated_.* --demo --data-dir/);
  const saving = page.waitForEvent('download');
  await card.getByRole('button', { name: 'Back up' }).click();
  const file = join(folder, 'saved');
  await (await saving).saveAs(file);

  const row = page.getByRole('listitem').filter({ hasText: 'SIM-S13' });
  await row.getByRole('button', { name: /^Remove/ }).click();
  await page.getByRole('button', { name: 'Remove', exact: true }).click();
  await expect(row).toHaveCount(0);

  await card.getByRole('button', { name: 'Restore' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Backup file').fill(join(folder, 'out', 'datapackage.json'));
  await dialog.getByRole('button', { name: 'Restore' }).click();
  await expect(dialog).toContainText('datapackage.json: it is not a Seiche backup');
  await dialog.getByLabel('Backup file').fill(file);
  await dialog.getByRole('button', { name: 'Restore' }).click();
  await expect(dialog).toContainText(/Added [\d,]+ simulated values.*before-restore/);
  await dialog.getByRole('button', { name: 'Done' }).click();
  await expect(row).toHaveCount(1);
});
