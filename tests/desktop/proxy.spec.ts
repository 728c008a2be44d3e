import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { startDemoPortal } from '#main/demo/demo-portal.ts';
import { NO_PROXY_VARIABLES, OFFICE_HOST, startOfficeProxy } from '../support/office-network.ts';
import { test } from './fixtures.ts';

test("behind an office's proxy the app asks for its password, and no header stops the core", async ({
  launch,
  folder,
}) => {
  const portal = await startDemoPortal({ clock: Date.now });
  const headers = [
    'content-disposition',
    Buffer.from('attachment; filename="2019–2024.csv"').toString('latin1'),
  ];
  const proxy = await startOfficeProxy(portal.services.api, { login: 'ann:s3cret', headers });
  try {
    const { app, page } = await launch(
      ['--api-url', `https://${OFFICE_HOST}/api`, '--open', '/data-console'],
      {
        env: { ...NO_PROXY_VARIABLES, HTTPS_PROXY: proxy.place },
      },
    );
    // Stands in for the system's store, which a test must not change.
    await app.evaluate(({ session }, root) => {
      session.defaultSession.setCertificateVerifyProc(({ certificate }, decide) =>
        decide(certificate.data.trim() === root.trim() ? 0 : -2),
      );
    }, proxy.root);
    const notices = page.getByRole('region', { name: 'Notices' });
    const enter = async (password) => {
      await notices.getByRole('button', { name: 'Enter password' }).click();
      await page.getByLabel('User name').fill('ann');
      await page.getByLabel('Password', { exact: true }).fill(password);
      await page.getByRole('button', { name: 'Connect' }).click();
    };

    await expect(notices).toContainText(`The proxy ${proxy.place} asks for a user name and password`);
    await enter('wrong');
    await expect(notices).toContainText('did not accept');
    await enter('s3cret');
    await expect(page.getByText(/^\d{3} platforms/)).toBeVisible();
    await expect(notices).not.toContainText('proxy');
    expect(readFileSync(join(folder, 'logs/seiche.log'), 'utf8')).not.toMatch(/s3cret|The core exited/);
  } finally {
    await Promise.all([proxy.close(), portal.close()]);
  }
});
