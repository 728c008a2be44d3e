import { expect } from '@playwright/test';
import { DAY } from '#shared/time/time.ts';
import { Lease } from '#core/base/lease.ts';
import { startDemoPortal } from '#main/demo/demo-portal.ts';
import { LOCK_FOLDER } from '#main/launch/start-core.ts';
import { test } from './fixtures.ts';

test.use({ hasWebGl: false });

test('a wrong clock, a wait for another Seiche and a captive portal are each told', async ({
  page,
  open,
}) => {
  let fault;
  const { services, close } = await startDemoPortal({
    clock: () => Date.now() - 3 * DAY,
    faultFor: () => fault,
  });
  const turn = new Lease(LOCK_FOLDER, `request ${new URL(services.erddap).origin}`).tryTake();
  try {
    await open('data-console/1/parameter/100', ['--api-url', services.api, '--erddap-url', services.erddap]);
    const notices = page.getByRole('region', { name: 'Notices' });
    await expect(notices).toContainText("This computer's clock is about 3 days ahead");
    await expect(page.getByRole('main')).toContainText('Waiting for another Seiche');
    await page.getByRole('button', { name: 'Waiting · synced just now' }).click();
    const details = page.getByLabel('Sync', { exact: true });
    await expect(details).toContainText('Waiting for another Seiche');

    turn.release();
    await expect(details).not.toContainText('Waiting');
    fault = 'web-page';
    await details.getByRole('button', { name: 'Sync now' }).click();
    await expect(details).toContainText('this network may need a sign-in');
    await expect(page.getByText('Offline · synced just now')).toBeVisible();
  } finally {
    turn.release();
    await close();
  }
});
