import { expect } from '@playwright/test';
import { FLEET } from '#main/demo/fleet.ts';
import { deadApiUrl } from '../support/processes.ts';
import { COLORS, expectDrawn, mapOf, pixelsOf } from '../support/screen.ts';
import { test } from './fixtures.ts';

const over = ({ longitude, latitude }, zoom = 11) => `map?coords=${longitude},${latitude},${zoom}`;
const zoomOf = (page) => Number(new URL(page.url()).searchParams.get('coords')?.split(',')[2]);
const [buoy] = FLEET;

test('the lakes and clusters are drawn, light or dark with the system, and a cluster opens', async ({
  page,
  open,
}) => {
  await open('');
  await expect(page).toHaveURL(/\/map/);
  await expect(page.getByText('All platforms and values are simulated.')).toBeVisible();
  await expectDrawn(mapOf(page), COLORS.lightWater, 50_000);
  await expectDrawn(mapOf(page), COLORS.cluster, 2000);

  const [{ x, y }] = await pixelsOf(mapOf(page), COLORS.cluster);
  await page.mouse.click(x, y + 8);
  await expect.poll(() => zoomOf(page)).toBeGreaterThan(6);

  await page.emulateMedia({ colorScheme: 'dark' });
  await expectDrawn(mapOf(page), COLORS.darkWater, 50_000);
});

test('a marker opens the drawer, which stars it, steps to its neighbors and leads to a chart', async ({
  page,
  open,
}) => {
  await open(over(buoy));
  await expectDrawn(mapOf(page), COLORS.active, 60, 12);
  await mapOf(page).click();
  const drawer = page.getByRole('complementary', { name: buoy.name });
  await expect(drawer.getByRole('link', { name: /Water temperature Surface/ })).toContainText(
    /C[DS]T · .+\d\.\d\d °C/,
  );
  await expect(page).toHaveURL(/platform=SIM-S01/);

  await drawer.getByRole('button', { name: /^Favorite/ }).click();
  await expectDrawn(mapOf(page), COLORS.favorite, 8, 24);

  await drawer.getByRole('button', { name: 'Next platform' }).click();
  await expect(drawer).toBeHidden();
  await page.getByRole('button', { name: 'Previous platform' }).click();
  await drawer.getByRole('link', { name: /Wind speed/ }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Wind speed');

  await page.goBack();
  await drawer.getByRole('button', { name: 'Close' }).click();
  await expect(page).not.toHaveURL(/platform=/);
});

test('recovered platforms are hidden until asked for', async ({ page, open }) => {
  await open(over(FLEET.find(({ event }) => event === 'recovered')));
  await expectDrawn(mapOf(page), COLORS.lightWater, 400, 12);
  await page.getByRole('button', { name: /^Show \d+ recovered for the season$/ }).click();
  await expectDrawn(mapOf(page), COLORS.recovered, 40, 12);
  await mapOf(page).click();
  await expect(
    page.getByText('It looks like this platform has been recovered for the season.'),
  ).toBeVisible();

  await page.getByRole('checkbox', { name: /Active/ }).click();
  await expect(page).toHaveURL(/status=unavailable,recovered/);
});

test('a first start with no network shows the basemap, and offers Retry and the demo', async ({
  page,
  open,
}) => {
  await open('map', ['--api-url', await deadApiUrl()]);
  await expect(page.getByText(/The portal cannot be reached/)).toBeVisible();
  await expect(page.getByRole('button', { name: 'Retry' })).toBeVisible();
  await expectDrawn(mapOf(page), COLORS.lightWater, 50_000);

  await page.getByRole('button', { name: 'Open demo' }).click();
  await expect(page).toHaveTitle(/simulated/);
  await expectDrawn(mapOf(page), COLORS.active, 200);

  await page.getByRole('button', { name: 'Leave demo' }).click();
  await expect(page.getByRole('heading', { name: 'No platforms yet' })).toBeVisible();
  await expect(page).not.toHaveTitle(/simulated/);
});

test('with no WebGL the map says so, and the list works', async ({ page, open, errors }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind.startsWith('webgl') ? null : getContext.call(this, kind, options);
    };
  });
  await open('map');
  await page.getByRole('link', { name: 'View Platform List' }).click();
  await expect(page.getByText('372 platforms')).toBeVisible();
  expect(errors.splice(0).filter((error) => !/WebGL/.test(error))).toEqual([]);
});
