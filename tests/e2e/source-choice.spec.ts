import { expect } from '@playwright/test';
import { startDemoPortal } from '#main/demo/demo-portal.ts';
import { deadApiUrl } from '../support/processes.ts';
import { test } from './fixtures.ts';

test.use({ hasWebGl: false });

test('one source that is down is named, and the others are filtered, credited and downloaded', async ({
  page,
  open,
}) => {
  const { services, close } = await startDemoPortal({ clock: Date.now, sources: ['glerl'] });
  const url = await open('data-console?lake=erie', [
    ...['--api-url', services.api, '--service', `glerl=${services.glerl}`],
    ...['--service', `coops=${await deadApiUrl()}`],
  ]);
  await expect(page.getByText(/NOAA gauges could not be synced.*cannot be reached/)).toBeVisible();
  await page.getByRole('button', { name: 'NOAA gauges not synced' }).click();
  await expect(page.getByRole('dialog', { name: 'Sync' })).toContainText(/GLOS.*NOAA gauges.*Never.*GLERL/);
  await page.keyboard.press('Escape');

  await page.getByRole('button', { name: 'Source', exact: true }).click();
  await page.getByRole('menuitemcheckbox', { name: 'GLERL' }).click();
  await page.keyboard.press('Escape');
  await expect(page).toHaveURL(/source=glerl/);
  await expect(page.getByText(/^1 of \d+ platforms$/)).toBeVisible();
  await page.getByRole('button', { name: 'Download Lake Erie' }).click();
  await expect(page.getByText(/--lake erie --source glerl/)).toBeVisible();

  await page.goto(`${url}map?source=glerl,coops`);
  await expect(page.getByText(/^[56] platforms shown/).first()).toBeVisible();
  await page.getByRole('tab', { name: 'Filters' }).click();
  await page.getByRole('group', { name: 'Source' }).getByRole('button', { name: 'GLOS' }).click();
  await expect(page).not.toHaveURL(/source=/);
  await expect(page.getByText(/\d\d+ platforms shown/).first()).toBeVisible();

  await page.goto(`${url}data-console/glerl:erie`);
  await expect(page.getByRole('button', { name: 'Copy citation' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'View on the portal' })).toHaveCount(0);
  await page.goto(`${url}data-console/ndbc:45005`);
  await expect(page.getByText('The source "ndbc" is turned off')).toBeVisible();
  await close();
});
