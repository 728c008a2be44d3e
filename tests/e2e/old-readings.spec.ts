import { expect } from '@playwright/test';
import { DAY, HOUR } from '#shared/time/time.ts';
import { amendCalls } from '../support/intercept.ts';
import { test } from './fixtures.ts';

test.use({ hasWebGl: false });

test('three days after the last sync, every screen gives a reading its age', async ({ page, open }) => {
  await page.clock.setSystemTime(Date.now() + 3 * DAY + HOUR);
  const url = await open('map?platform=obs_1');
  const age = /3 days ago/;
  await expect(page.getByRole('region', { name: 'Surface and air' }).getByRole('link').first()).toContainText(
    age,
  );
  for (const route of [
    'data-console?search=SIM-S01',
    'data-console?search=SIM-S01&view=tiles',
    'data-console-compare?ids=1,2',
    'data-console/1',
  ]) {
    await page.goto(url + route);
    await expect(page.getByRole('main').locator('time').first()).toHaveText(age);
    await expect(page.getByRole('main').getByText('°C').first().locator('..')).toHaveCSS(
      'font-weight',
      '400',
    );
  }

  await page.goto(`${url}kiosk-setup`);
  const exhibit = page.getByRole('img', { name: 'Preview of the exhibit' });
  await expect(exhibit).toContainText(/Highest waves 3 days ago/);
  await expect(exhibit).not.toContainText(/Waves (about|as|taller)|Almost flat|still reporting/);
});

test.describe('with a map', () => {
  test.use({ hasWebGl: true, contextOptions: { reducedMotion: 'reduce' } });

  test('the exhibit says so when an old forecast stands in', async ({ page, open }) => {
    await amendCalls(page, '"forecast.frame"', { validTime: Date.now() - DAY });
    await open('kiosk-setup');
    await expect(page.getByRole('img', { name: 'Preview of the exhibit' })).toContainText(
      'Old forecast, for',
    );
    await page.unrouteAll({ behavior: 'ignoreErrors' });
  });
});
