import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { DAY, formatUtcDay } from '#shared/time/time.ts';
import { lacksRecordings, NO_RECORDINGS, replayFlags, startReplay } from '../support/replay.ts';
import { COLORS, expectDrawn } from '../support/screen.ts';
import { test } from './fixtures.ts';

const expectLoaded = (image) =>
  expect.poll(() => image.evaluate((element) => element.naturalWidth)).toBeGreaterThan(0);

test("a platform's page has its side panel, a start date and other collection statuses", async ({
  page,
  open,
  folder,
}) => {
  const label = join(folder, 'label.json');
  writeFileSync(label, JSON.stringify({ features: { weather: true, platformPicture: true } }));
  const url = await open('platforms/sim-s03', ['--demo', '--label', label]);
  await expect(page).toHaveURL(/data-console\/3$/);
  const side = page.getByRole('complementary');
  await expect(side).toContainText('A simulated light of the Agate Coast Limnology Station');
  await expectLoaded(side.getByRole('img', { name: /^Picture of/ }));
  await expectLoaded(side.getByRole('img', { name: /^Logo of/ }));
  await expect(side.getByRole('listitem')).toHaveText(
    Array(7).fill(/(Sunny|Cloudy|Rainy|Snowy)-?\d+ to -?\d+ °C/),
  );
  const map = side.getByRole('img', { name: /^Location of/ });
  await map.scrollIntoViewIfNeeded();
  await expectDrawn(map, COLORS.lightWater, 2000);
  await expectDrawn(map, COLORS.active, 100, 12);
  await side.getByRole('button', { name: 'View webcam' }).click();
  await expectLoaded(page.getByRole('img', { name: /^The view from/ }));
  await page.keyboard.press('Escape');

  await expect(page.getByRole('link', { name: 'See this data on workspace' })).toHaveAttribute(
    'href',
    /workspace-beta\?datasetIds=3,3&parameterIds=300,303$/,
  );
  const wind = page.getByRole('link', { name: /^Wind speed/ });
  const day = formatUtcDay(Date.now() - 4 * DAY);
  await page.getByLabel('Start date').fill(day);
  await expect(wind).toHaveAttribute('href', new RegExp(`parameter/300\\?date=${day}$`));
  await expect
    .poll(async () => (await wind.locator('path').getAttribute('d')).split('L').length)
    .toBeGreaterThan(150);
  await page.getByLabel('Start date').fill('2019-07-01');
  await expect(wind).toContainText(/Jul 3[01], 2019/);
  await page.getByRole('link', { name: 'See this data on workspace' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Workspace');
  await expect(page.getByRole('main')).toContainText(/Wind speed.*Air temperature/);

  await page.goto(`${url}data-console/5?collectionStatus=a%26b`);
  await expect(page.getByText('This is not a collection status')).toBeVisible();
  await page.goto(`${url}data-console/5?collectionStatus=testing`);
  await expect(page.getByText('Viewing observation data with collection_status=testing')).toBeVisible();
  await expect(side).toContainText('NotificationsThe wind sensor is being recalibrated');
  await expect(wind).toContainText('7 days ago');
  await page.getByRole('button', { name: 'Show ordinary data' }).click();
  await expect(wind).toContainText(/just now|(min|hours?) ago/);

  await side.getByRole('link', { name: 'Agate Coast Limnology Station' }).first().click();
  await page.getByRole('link', { name: 'Groups', exact: true }).click();
  await expect(page.getByRole('link', { name: /Microbiome Library/ })).toContainText('240 platforms');
});

test('collection sites list their samples, with abundances and toxin limits', async ({ page, open }) => {
  await open('data-console/platforms/1931');
  const rows = page.getByRole('table', { name: 'Samples' }).locator('tbody tr');
  const bars = page.getByRole('img', { name: /^Sample of/ });
  await expect(page.getByText('4 to 18 of 18 samples')).toBeVisible();
  await expect(bars).toHaveCount(15);
  await page.getByRole('button', { name: 'Earlier samples' }).click();
  await expect(page.getByText('1 to 15 of 18 samples')).toBeVisible();
  await bars.first().focus();
  await expect(page.getByRole('tooltip')).toContainText(/Cyanobium [\d.]+ %/);
  const heights = await bars
    .first()
    .locator('div')
    .evaluateAll((parts) => parts.map((part) => part.offsetHeight));
  expect(Math.max(...heights)).toBeGreaterThan(3);
  await page.getByRole('button', { name: 'Cyanobium' }).click();
  await expect(bars.first().locator('div')).toHaveCount(heights.length - 1);
  await page.getByRole('button', { name: 'Save figure' }).click();
  const preview = await page
    .getByRole('img', { name: /^Preview of Abundance at [\d.]+° N, \S+ W$/ })
    .getAttribute('src');
  expect(decodeURIComponent(preview)).toMatch(/DNA \(%\).*Not shown: Cyanobium/s);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Cite' }).click();
  await expect(page.getByRole('dialog')).toContainText(/(Data used.*?){15}/s);
  await page.keyboard.press('Escape');

  await expect(rows).toHaveCount(8);
  await page.getByRole('button', { name: 'Next page' }).click();
  await expect(page.getByText('9 to 16 of 18 samples')).toBeVisible();
  await page.getByRole('button', { name: 'Next page' }).click();
  await expect(rows).toHaveCount(2);
  const collected = await rows.last().getByRole('link').textContent();
  await rows.last().getByRole('link').click();
  await expect(page.getByRole('definition').first()).toContainText(collected);
  await expect(page.getByRole('group', { name: 'Microcystis abundance' })).toContainText('%');

  await page.getByRole('link', { name: 'Collection Sites' }).click();
  await page.getByRole('link', { name: 'Mariner Reach Toxin Sampler' }).first().click();
  await page.getByRole('link', { name: 'Sample history' }).click();
  await expect(rows).toHaveCount(8);
  await expect(rows.first()).toContainText(/0\.5 to [\d.]+ m deep.*µg\/L/);
  await page.getByLabel('Minimum depth').fill('900');
  await expect(page.getByText('No sample is from these depths.')).toBeVisible();
  await page.getByLabel('Maximum depth').fill('1');
  await expect(page.getByText('The minimum cannot exceed the maximum.')).toBeVisible();
  await expect(page.getByRole('button', { name: /^Favorite/ })).toHaveCount(0);
  await page.getByRole('tab', { name: 'Sample' }).click();
  await expect(page.getByRole('tab', { name: 'Sample', selected: true })).toBeFocused();
  await expect(page.getByRole('group', { name: 'Microcystin' })).toContainText(
    'Detection limit 0.03 µg/LQuantification limit 0.06 µg/L',
  );
});

test('recorded platforms show in the console, on their page and in a comparison', async ({ page, open }) => {
  test.skip(lacksRecordings, NO_RECORDINGS);
  const replay = await startReplay();
  try {
    const url = await open('data-console?view=tiles&search=spot-1360', replayFlags(replay));
    await expect(page.getByText('1 of 227 platforms')).toBeVisible();
    await expect(page.getByRole('article')).toContainText('Water temperature10.82 °C');
    await page.getByRole('link', { name: 'Marquette', exact: true }).click();
    const water = page.getByRole('link', { name: /Water temperature Surface/ });
    await expect(water).toContainText('10.82 °C');
    await expect(water.locator('path')).toHaveAttribute('d', /(L[^L]+){20}/);
    await expect(page.getByText('The description is not available for this platform.')).toBeVisible();
    await expect(page.getByRole('img', { name: 'Location of Marquette' })).toContainText('Munising');

    await page.goto(`${url}data-console-compare?ids=139,9004`);
    await expect(page.getByRole('row', { name: /^Water temperature/ })).toContainText('10.82 °C');
  } finally {
    await replay.close();
  }
});
