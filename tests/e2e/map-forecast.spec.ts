import { expect } from '@playwright/test';
import { failed } from '#shared/domain/errors.ts';
import { FIELD_LOOKS } from '#renderer/ui/map/forecast/fields.ts';
import { VERTICES_PER_PARTICLE } from '#renderer/ui/map/forecast/shaders.ts';
import { answerCalls } from '../support/intercept.ts';
import { clickOn, countOf, differences, expectAround, isNear, over, patchAt } from '../support/map.ts';
import { COLORS } from '../support/screen.ts';
import { test } from './fixtures.ts';

test.use({ hasWarnings: false });

const WATER = { longitude: -87.2, latitude: 43.1 };
/** Five kilometers inland, where the grid still has values. */
const ASHORE = { longitude: -86.235, latitude: 42.33 };
const barOf = (page) => page.getByRole('region', { name: 'Forecast' });
const validTimeOf = async (page) => Date.parse(await barOf(page).locator('time').getAttribute('datetime'));
const HOUR = 3_600_000;

/** A map that is not drawn yet shows no plain water either, so the water must also differ from the land. */
const expectOverlaid = (page) =>
  expect
    .poll(async () => {
      const patch = await patchAt(page, WATER);
      return countOf(patch, COLORS.lightWater) + countOf(patch, COLORS.land);
    })
    .toBe(0);

/** The scale's color for a value in the grid's unit. */
function colorFor({ colors, top, exponent }, value) {
  const position = Math.min(Math.max(value / top, 0), 1) ** exponent * (colors.length - 1);
  const [low, high] = [Math.floor, Math.ceil].map((round) =>
    Buffer.from(colors[round(position)].slice(1), 'hex'),
  );
  return [0, 1, 2].map((c) => low[c] + (high[c] - low[c]) * (position % 1));
}

test("each field has its scale's color for the value that a click gives, and stops at the shore", async ({
  page,
  open,
}) => {
  await open(over(WATER, 7, 'platforms:'));
  const fields = [
    ['Water Temp', FIELD_LOOKS.temperature, /(-?[\d.]+) °C/, 1],
    ['Water Current', FIELD_LOOKS.current, /([\d.]+) cm\/s toward [NESW]+/, 0.01],
    ['Wind Speed', FIELD_LOOKS.wind, /([\d.]+) kts from [NESW]+/, 1852 / 3600],
  ];
  for (const [overlay, look, reading, toGridUnit] of fields) {
    if (overlay !== 'Water Temp') await page.getByRole('button', { name: overlay }).click();
    await expect(barOf(page)).toContainText(new RegExp(`${look.title}.*Source: Simulated`));
    await expectOverlaid(page);
    const patch = await patchAt(page, WATER);
    // Under reduced motion nothing moves.
    expect(differences(await patchAt(page, WATER), patch)).toBe(0);
    expect(countOf(await patchAt(page, ASHORE, 2), COLORS.land)).toBeGreaterThan(8);

    const center = await patchAt(page, WATER, 2);
    await clickOn(page, WATER);
    const popup = page.getByRole('dialog', { name: look.title });
    await expect(popup).toContainText(/43\.\d{4}° N, 87\.\d{4}° W43° 0\d′ \d\d″ N, 87° 1\d′ \d\d″ W/);
    const value = Number(reading.exec(await popup.innerText())[1]) * toGridUnit;
    expect(center.some((pixel) => isNear(pixel, colorFor(look, value), 8))).toBe(true);
  }

  await page.getByRole('button', { name: 'Water Current' }).click();
  await page.getByRole('radio', { name: 'Imperial' }).click();
  await expect(barOf(page).getByRole('img')).toHaveAccessibleName('Color scale from 0.00 mph to 2.91 mph');
  await page.getByRole('button', { name: 'Water Current' }).click();
  await expect(barOf(page)).toBeHidden();
  await expectAround(page, WATER, COLORS.lightWater).toBe(1600);

  await clickOn(page, WATER);
  await expect(page.getByRole('dialog').getByRole('link', { name: 'The next two days' })).toHaveAttribute(
    'href',
    /place\?at=-87\.\d+,43\.\d+$/,
  );
});

test('particles move on the water only, and thin out on a slow machine @soak', async ({ page, open }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.addInitScript(() => {
    const { drawArrays } = WebGL2RenderingContext.prototype;
    window.strips = [];
    WebGL2RenderingContext.prototype.drawArrays = function (mode, first, count) {
      if (mode === this.TRIANGLE_STRIP) window.strips.push(count);
      for (const until = performance.now() + (window.drag ?? 0); performance.now() < until;);
      drawArrays.call(this, mode, first, count);
    };
  });
  await open(over(WATER, 7, 'platforms:,overlay:wind_current'));
  await expectOverlaid(page);
  const inland = { longitude: -85.6, latitude: 43.6 };
  // The roads may still be arriving at the first try.
  await expect(async () => {
    const [water, land] = [await patchAt(page, WATER, 60), await patchAt(page, inland, 60)];
    expect(differences(await patchAt(page, WATER, 60), water)).toBeGreaterThan(50);
    expect(differences(await patchAt(page, inland, 60), land)).toBe(0);
  }).toPass();

  await page.evaluate(() => (window.drag = 25));
  const particles = async (index) =>
    (await page.evaluate((at) => window.strips.at(at), index)) / VERTICES_PER_PARTICLE;
  expect(await particles(0)).toBeGreaterThan(5000);
  await expect.poll(() => particles(-1)).toBeLessThan(3000);
});

test('the slider plays with no flash, and the last forecast works offline @soak', async ({ page, open }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  // The present frame must not change under the test.
  await page.clock.setFixedTime(Date.now());
  const route = over(WATER, 7, 'platforms:');
  await open(route);
  await expect(barOf(page)).toContainText(
    'Viewing Forecast Data. Buoys and other platforms do not have forecast data.',
  );
  await expectOverlaid(page);
  const present = await validTimeOf(page);
  const slider = page.getByRole('slider', { name: 'Forecast time' });

  await page.getByRole('button', { name: 'Play' }).click();
  while ((await validTimeOf(page)) < present + 4 * HOUR)
    expect(countOf(await patchAt(page, WATER), COLORS.lightWater)).toBe(0);
  await page.getByRole('button', { name: 'Pause' }).click();

  const before = await patchAt(page, WATER, 100);
  await slider.press('Home');
  await expect.poll(() => validTimeOf(page)).toBe(present - 48 * HOUR);
  await expect.poll(async () => differences(await patchAt(page, WATER, 100), before)).toBeGreaterThan(200);

  await slider.press('End');
  await slider.press('ArrowLeft');
  await expect.poll(() => validTimeOf(page)).toBe(present + 50 * HOUR);
  await page.getByRole('button', { name: 'Play' }).click();
  await expect.poll(() => validTimeOf(page)).toBe(present + 52 * HOUR);
  await expect(page.getByRole('button', { name: 'Play' })).toBeVisible();
  await page.getByRole('button', { name: 'Today' }).click();
  await expect(slider).toHaveValue('0');

  // With this hour missing and none saved, the others can still be reached.
  const json = failed('no-data', 'No forecast is published for this time.');
  await answerCalls(page, `"wind","lake":null,"time":${present}`, json);
  await page.getByRole('button', { name: 'Wind Speed' }).click();
  await expect(barOf(page).getByRole('status')).toHaveText(/^No forecast is published/);
  await slider.press('ArrowRight');
  await expect(barOf(page)).toContainText('Source: Simulated');
  await page.unrouteAll();

  await open(route, ['--demo', '--offline']);
  await expectOverlaid(page);
  await slider.press('Home');
  await slider.press('ArrowRight');
  // That hour was never saved, so its neighbor stands in, under its own time.
  await expect(barOf(page).getByRole('status')).toBeVisible();
  await expect.poll(() => validTimeOf(page)).toBe(present - 48 * HOUR);
});
