import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { dragFiles } from '../support/drop.ts';
import { test } from './fixtures.ts';

test('a file that is dropped on the window is imported', async ({ launch, folder }) => {
  const file = join(folder, 'dock.csv');
  writeFileSync(file, 'time,Temp (°C)\n2020-06-01T00:00Z,4.5\n2020-06-01T01:00Z,5\n');
  const { page } = await launch(['--offline', '--open', '/library']);
  await expect(page.getByRole('heading', { name: 'Library', exact: true })).toBeVisible();
  await (
    await dragFiles(page, [file])
  )();
  await page.getByLabel('Name', { exact: true }).fill('Dock');
  await page.getByRole('button', { name: 'Import', exact: true }).click();
  await expect(page.getByRole('status').filter({ hasText: 'Imported into Dock' })).toContainText('2 values');
});
