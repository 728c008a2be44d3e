import { expect } from '@playwright/test';
import { failed } from '#shared/domain/errors.ts';
import { answerCalls } from '../support/intercept.ts';
import {
  clickOn,
  expectAround,
  over,
  patchAt,
  platformOf,
  queryOf,
  withEveryFlag,
  zoomOf,
} from '../support/map.ts';
import { COLORS, expectDrawn, mapOf, pixelsOf } from '../support/screen.ts';
import { test } from './fixtures.ts';

test.use({ hasWarnings: false });

const drawerOf = (page) => page.getByRole('complementary', { name: 'Filters and platforms' });
const chip = (page, name) => drawerOf(page).getByRole('button', { name, exact: true });
const countOf = async (page) =>
  parseInt(
    await drawerOf(page)
      .getByText(/platforms? shown/)
      .innerText(),
  );

test('each filter changes the markers and the address, through reload, Back and Forward', async ({
  page,
  open,
  folder,
}) => {
  const buoy = platformOf('SIM-S01');
  await open(`${over(buoy, 9)}&editing=1`, withEveryFlag(folder));
  await expectAround(page, buoy, COLORS.active).toBeGreaterThan(150);
  const counts = [await countOf(page)];
  const narrow = async (name) => {
    await chip(page, name).click();
    await expect.poll(() => countOf(page)).toBeLessThan(counts.at(-1));
    counts.push(await countOf(page));
  };

  await narrow('Buoys');
  await expectAround(page, buoy, COLORS.active).toBe(0);
  await narrow('Erie');
  await expect.poll(() => zoomOf(page)).toBeLessThan(8);
  for (const name of ['Moving platforms', 'Unavailable', 'Algae blooms', 'Microcystin', 'Favorites']) {
    if (name === 'Microcystin') await chip(page, name).click();
    else await narrow(name);
  }
  expect(queryOf(page)).toMatchObject({
    lake: 'erie',
    status: 'activated,imported',
    tags: 'platforms:tower-sampling_location-esp_site,overlay:,water:microcystin,only:habs-favorites',
  });

  await page.reload();
  await expect(page.getByRole('button', { name: 'Filters: Lake Erie +6' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Only favorites' })).toHaveAttribute('aria-pressed', 'true');
  for (let step = 0; step < 7; step++) await page.goBack();
  await expect.poll(() => countOf(page)).toBe(counts[0]);
  await expect.poll(() => zoomOf(page)).toBe(9);
  await expectAround(page, buoy, COLORS.active).toBeGreaterThan(150);
  await page.goForward();
  await expect(chip(page, 'Buoys')).toHaveAttribute('aria-pressed', 'false');

  await chip(page, 'St. Clair').click();
  await drawerOf(page).getByRole('combobox', { name: 'Owner' }).click();
  await page.getByRole('menuitemcheckbox').first().click();
  await expect(page).toHaveURL(/org:\d+.*lake=st-clair|lake=st-clair.*org:\d+/);
  await page.keyboard.press('Escape');
  await chip(page, 'Reset filters').click();
  await expect.poll(() => countOf(page)).toBe(counts[0]);
});

test('flagged filters are absent by default, and a phone has its overlays in the drawer', async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const url = await open('map?editing=1&tags=overlay:bathy,only:favorites');
  await expect(chip(page, 'Water Temp')).toHaveAttribute('aria-pressed', 'true');
  for (const name of ['Favorites', 'Algae blooms', 'Moving platforms', 'Bathymetry'])
    await expect(chip(page, name)).toHaveCount(0);
  await chip(page, 'Huron').click();
  await chip(page, 'Turbidity').click();
  await chip(page, 'Close filters').click();
  await expect(page.getByRole('button', { name: /^Filters/ })).toHaveText('Lake Huron +1');
  await expect(page.getByRole('slider')).toHaveAttribute('min', '0');

  await page.goto(`${url}map?favorite_platform=sim-s01`);
  await expect(drawerOf(page).getByRole('button', { name: /Heron Shoal Buoy/ })).toHaveAttribute(
    'aria-current',
    'true',
  );
});

test('omics samples are a layer of their own, with a term, dates and popups @soak', async ({
  page,
  open,
}) => {
  const sample = platformOf('SIM-X001');
  await open(`${over(sample, 8)}&editing=1`);
  await expectDrawn(mapOf(page), COLORS.active, 300);
  expect(await pixelsOf(mapOf(page), COLORS.omics)).toEqual([]);
  await chip(page, 'Show omics samples').click();
  await expectDrawn(mapOf(page), COLORS.omics, 400);

  const bar = page.getByRole('region', { name: 'Omics' });
  const sites = async () => Number(/(\d+) sites?/.exec(await bar.innerText())[1]);
  await expect(bar).toContainText(
    `Showing samples from 2010-01-01 to ${new Date().toISOString().slice(0, 10)}`,
  );
  const all = await sites();
  await page.getByRole('combobox', { name: 'Samples containing' }).selectOption({ index: 1 });
  await expect(bar).toContainText(/Showing samples containing .+ from 2010/);
  expect(await sites()).toBeLessThan(all);

  const [start, end] = ['Start', 'End'].map((which) => page.getByLabel(`${which} date`));
  await start.fill('2999-01-01');
  await expect(page.getByText('Start date cannot be after today')).toBeVisible();
  await start.fill('2020-01-01');
  await end.fill('2019-01-01');
  await expect(page.getByText('End date cannot be before the start date')).toBeVisible();
  await expect(bar).toContainText('from 2020-01-01');
  await end.fill('');
  await expect(bar).toContainText('Choose a start date and an end date');
  await expect.poll(async () => (await pixelsOf(mapOf(page), COLORS.omics, 250)).length).toBe(0);

  await page.goto(
    page
      .url()
      .replace(/map\?.*/, `${over(sample, 11, 'overlay:omics')}&omics=unheard_of&platform=${sample.id}`),
  );
  await expect(bar).toContainText('No sample was tested for the term in this link.');
  await expect(page.getByRole('tooltip').filter({ hasText: 'Omics sample' })).toContainText(
    /\d\.\d\d.*Sampled 20\d\d-/,
  );
  await expect(page.getByRole('complementary', { name: sample.name })).toContainText(
    /Omics sample.*Sampled 20/,
  );
});

test('survey hexagons come after an outage, get finer with the zoom, and give their counts @soak', async ({
  page,
  open,
  folder,
}) => {
  const place = { longitude: -87.2, latitude: 43.1 };
  const levels = [];
  page.on('request', (request) => levels.push(/"bathymetry.tile".*"z":(\d+)/.exec(request.postData())?.[1]));
  const json = failed('server-failed', 'The bathymetry service had an error (HTTP 503).');
  await answerCalls(page, '"bathymetry.tile"', json);
  const url = await open(over(place, 7, 'overlay:bathy,platforms:'), withEveryFlag(folder));
  await expect(page.getByRole('region', { name: 'Bathymetry' })).toContainText('HTTP 503');
  await page.unrouteAll({ behavior: 'wait' });
  await expectDrawn(mapOf(page), COLORS.surveyed, 3000);
  await expectAround(page, place, COLORS.lightWater).toBe(0);
  // The key has the color that a faint hexagon takes on the water.
  const faint = COLORS.lightWater.map((water, c) => 0.75 * water + 0.25 * COLORS.surveyed[c]);
  await expectDrawn(page.getByRole('region', { name: 'Bathymetry' }), faint, 50);
  const { x, y } = (await pixelsOf(mapOf(page), COLORS.surveyed, 200))[500];
  await page.mouse.click(x, y);
  await expect(page.getByRole('dialog', { name: 'Bathymetry surveys' })).toContainText(
    /Total surveys [1-9]\d*Unique surveys [1-9]/,
  );

  // Beyond the basemap's last zoom, where the finest level begins.
  await page.goto(url + over(place, 13, 'overlay:bathy,platforms:'));
  await expect.poll(async () => new Set((await patchAt(page, place)).map(String)).size).toBeGreaterThan(5);
  await clickOn(page, place);
  await expect(page.getByRole('dialog', { name: 'Bathymetry surveys' })).toBeVisible();
  expect(levels).toEqual(expect.arrayContaining(['7', '13']));

  await page.getByRole('button', { name: 'Bathymetry' }).click();
  await expect.poll(() => zoomOf(page)).toBe(11);
  await expectAround(page, place, COLORS.lightWater).toBe(1600);
});
