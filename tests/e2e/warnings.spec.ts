import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { HOUR } from '#shared/time/time.ts';
import { clickOn, over } from '../support/map.ts';
import { recordedZones, serveWarnings } from '../support/warnings.ts';
import { test as base } from './fixtures.ts';

const MARKUP = '<b>Gale</b> Warning';
const alert = (event, zone, onset, ends) => ({
  properties: {
    id: event,
    event,
    severity: 'Moderate',
    geocode: { UGC: [zone] },
    description: '* WHAT...Wind.\n\n* IMPACTS...Waves.',
    onset: new Date(Date.now() + onset * HOUR).toISOString(),
    ends: new Date(Date.now() + ends * HOUR).toISOString(),
  },
});

const test = base.extend({
  flags: async ({ replay }, use) => {
    const alerts = [alert(MARKUP, 'LEZ166', -1, 2), alert('Gale Watch', 'LEZ999', 5, 9), null];
    const service = await serveWarnings(alerts, recordedZones());
    await use([...replay.flags, '--service', `nws=${service.url}`]);
    service.close();
  },
});

test('the map shades a warned zone, and says what it cannot show', async ({ page, open, flags }) => {
  const offshore = { longitude: -81.7, latitude: 41.8 };
  await open(over(offshore, 8, 'overlay:,platforms:'), flags);
  await expect(page.getByRole('region', { name: 'Marine warnings' })).toContainText(
    /1 alert could not be read.*1 warning unplaced.*Canadian waters are not covered/,
  );
  const popup = page.getByRole('dialog');
  await expect(async () => {
    await clickOn(page, offshore);
    await expect(popup).toContainText(MARKUP, { timeout: 500 });
  }).toPass();
  await expect(popup).toContainText('In effect since');
});

test.describe(() => {
  test.use({ hasWebGl: false });

  test("a French kiosk keeps the issuer's words, and drops a warning at its end", async ({
    page,
    open,
    flags,
    folder,
  }) => {
    const settings = { lake: 'erie', languages: ['fr'], stopSeconds: 600 };
    writeFileSync(join(folder, 'kiosk.json'), JSON.stringify(settings));
    await page.clock.install();
    await open('', [...flags, '--kiosk']);
    const band = page.getByRole('region', { name: 'Avertissements maritimes' });
    await expect(band).toContainText(/En vigueur jusqu’au.*1 avertissement illisible.*eaux canadiennes/);
    await expect(band.locator('[lang=en]')).toHaveText([MARKUP, 'Gale Watch', '* WHAT...Wind.']);
    await page.mouse.click(900, 300);
    await page.getByRole('button', { name: 'Avertissements maritimes' }).click();
    await expect(page.getByRole('list', { name: 'Avertissements maritimes' })).toContainText('IMPACTS');

    await page.clock.fastForward(3 * HOUR);
    await expect(band).toContainText(/^Gale WatchDu /);
  });
});
