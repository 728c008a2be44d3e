// The screen and its address agree, through Back, Forward and a reload.
import { expect } from '@playwright/test';
import { HTTP_PATHS } from '#shared/contract/transport.ts';
import { platformOf, queryOf } from '../support/map.ts';
import { chartOf } from '../support/screen.ts';
import { test } from './fixtures.ts';

const paste = (page, text) =>
  page.evaluate((link) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', link);
    document.activeElement.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);

test.use({ hasWarnings: false });

test('a link from the demo opens only there', async ({ page, open }) => {
  await open('demo/data-console/1?show=info', ['--offline']);
  await expect(page.getByRole('heading', { name: 'This link is from the demo' })).toBeVisible();
  await page.getByRole('button', { name: 'Open demo' }).click();
  await expect(page).toHaveURL(/[\da-f]{32}\/data-console\/1\?show=info$/);
});

test("a town's drawer and the forecast's hour follow the address @soak", async ({ page, open }) => {
  const drawer = page.getByRole('complementary', { name: /^Conditions near/ });
  const slider = page.getByRole('slider');
  const choose = async (town) => {
    await page.getByRole('combobox', { name: 'Search' }).fill(town);
    await page
      .getByRole('listbox')
      .getByRole('group', { name: 'Location' })
      .getByRole('option', { name: town })
      .first()
      .click();
    await expect(drawer).toHaveAccessibleName(new RegExp(town));
  };
  await open('map?tags=platforms:');
  await choose('Duluth');
  await page.getByRole('button', { name: 'Zoom in' }).click();
  await expect(page).toHaveURL(/coords=[^&]*,10.5/);
  await slider.press('ArrowRight');
  await expect(page).toHaveURL(/time=\d{4}-/);
  await choose('Chicago');
  await expect(slider).toHaveValue('1');
  await page.getByRole('button', { name: 'Today' }).click();
  await expect(page).not.toHaveURL(/time=/);

  await page.goBack();
  await expect(drawer).toHaveAccessibleName(/Duluth/);
  await expect(slider).toHaveValue('1');
  await page.reload();
  await expect(drawer).toHaveAccessibleName(/Duluth/);
  await expect(slider).toHaveValue('1');
  expect(queryOf(page).coords).toMatch(/^-92\.\d+,46\.\d+,10.5$/);
  await page.goForward();
  await expect(drawer).toHaveAccessibleName(/Chicago/);
  await drawer.getByRole('button', { name: 'Close' }).click();
  await expect(drawer).toBeHidden();
  expect(queryOf(page)).not.toHaveProperty('town');
});

test.describe('with no map', () => {
  test.use({ hasWebGl: false });

  test('unticking types hides the moving platforms, which have no chip', async ({ page, open }) => {
    await open('map?editing=1');
    const drawer = page.getByRole('complementary', { name: 'Filters and platforms' });
    const types = drawer.getByRole('group', { name: 'Platform type' }).getByRole('button');
    for (const name of ['Towers', 'Sampling', 'ESP']) await types.filter({ hasText: name }).click();
    await expect(page).toHaveURL(/tags=platforms:buoy(&|$)/);
    await types.filter({ hasText: 'Buoys' }).click();
    await expect(drawer.getByText('0 platforms shown', { exact: true })).toBeVisible();
  });

  test('a pasted link greets with the focus, and Escape ends the greeting', async ({ page, open }) => {
    await open('data-console');
    const greeting = page.getByRole('dialog', { name: /^Dive Deep/ });
    for (const route of [
      'map?share=e30',
      'data-console/1/parameter/100?share=e30',
      'map?platform=obs_1&share=e30',
      'map?town=-92.1,46.8,Duluth&list=1&share=e30',
    ]) {
      await expect(page.getByRole('heading', { name: 'Observing Platforms' })).toBeVisible();
      await paste(page, `seiche://${route}`);
      await expect(greeting).toBeVisible();
      // Fluent hides a dialog that has lost the focus a quarter of a second later.
      await page.waitForTimeout(400);
      await expect(greeting.locator(':focus')).toHaveCount(1);
      await page.keyboard.press('Escape');
      await expect(page).not.toHaveURL(/share=/);
      await page.goBack();
    }
  });

  test('a comparison explains a missing line, and tells namesakes apart', async ({ page, open }) => {
    const namesakes = ['SIM-S04', 'SIM-S01', 'SIM-M31'].map(platformOf);
    const names = new RegExp(namesakes.map(({ name }) => name).join('|'), 'g');
    await page.route(`**/${HTTP_PATHS.call}`, async (route) =>
      route.fulfill({ body: (await (await route.fetch()).text()).replace(names, 'Harbor Buoy') }),
    );
    const ids = namesakes.map(({ datasetId }) => datasetId);
    const url = await open(`data-console-compare?ids=${ids.join()}`);
    const titles = namesakes.map(({ id }) => `Harbor Buoy (${id})`);
    await expect(page.getByRole('columnheader')).toHaveText(titles);

    await page.goto(
      `${url}data-console/${ids[0]}/parameter/sea_surface_temperature?period=7d&compare=${ids.slice(1).join()}`,
    );
    const rows = page.getByRole('table', { name: /^Statistics/ }).locator('tbody tr');
    await expect(rows).toContainText(titles);
    await expect(page.getByText(/SIM-S04.*: No data in this period. The last is from/)).toBeVisible();
    await page.getByRole('button', { name: 'Extend the period to it' }).click();
    await expect(rows.first().getByRole('cell').first()).toHaveText(/^[1-9]/);
    await expect(page.getByText('No data in this period.')).toBeHidden();
    await expect(chartOf(page)).toBeVisible();
    await page.unrouteAll({ behavior: 'ignoreErrors' });
  });

  test("a site's range of depths and a phone's tab outlast a reload", async ({ page, open }) => {
    await page.setViewportSize({ width: 400, height: 800 });
    await open('data-console/16');
    await page.getByText('See more').click();
    await page.getByRole('link', { name: 'Sample history' }).click();
    const limit = page.getByRole('spinbutton', { name: 'Maximum depth' });
    await limit.fill('2.5');
    await page.getByRole('radio', { name: 'Platform Info' }).click();
    await expect(page).toHaveURL(/maxDepth=.*show=info/);
    await page.reload();
    await expect(page.getByRole('radio', { name: 'Platform Info' })).toBeChecked();
    await page.getByRole('radio', { name: 'Data' }).click();
    await expect(limit).toHaveValue('2.5');
  });
});
