import { expect } from '@playwright/test';
import { test } from './fixtures.ts';

test.use({ hasWebGl: false });

test("an analysis's warning leads to a finding, which is dismissed, reopened and accepted", async ({
  page,
  open,
}) => {
  await open('/analyze/events?platform=obs_75&parameter=wind_speed&from=2021-08-01&to=2021-09-05&top=3');
  const warning = page.getByText(/^Not reviewed, and used here/).first();
  await expect(warning).toContainText('2021-08-10 to 2021-08-28 (out of the water)');
  await page.getByRole('link', { name: 'Review' }).click();

  const panel = page.getByRole('region', { name: 'Check' });
  const press = (name) => panel.getByRole('button', { name }).click();
  await expect(panel.getByRole('status')).toContainText('1 finding to review');
  await expect(page.getByText('seiche check SIM-H19 --parameter wind_speed --from 2021-08-07')).toBeVisible();
  await press('Dismiss as sound');
  await expect(panel.getByRole('status')).toContainText('is reviewed');
  await press('Reopen');
  await press('Accept and exclude');
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByLabel('Reason')).toHaveValue(/seems to be ashore/);
  await dialog.getByRole('button', { name: 'Exclude' }).click();
  await expect(panel.getByRole('listitem')).toContainText('Excluded');
});
