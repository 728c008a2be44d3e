import { expect } from '@playwright/test';
import { FLEET } from '#main/demo/fleet.ts';
import { platformOf, queryOf, zoomOf } from '../support/map.ts';
import { COLORS, expectDrawn, mapOf } from '../support/screen.ts';
import { test } from './fixtures.ts';

const drawerOf = (page, { name }) => page.getByRole('complementary', { name, exact: true });
const routeTo = ({ id }) => `map?platform=${id}&tags=overlay:`;

/** Through the list, which is quicker than loading the map again. */
async function visit(page, platform) {
  await page.getByRole('searchbox').fill(platform.id);
  await expect(page.getByRole('group', { name: 'Platforms' })).toContainText(platform.name);
  await page.keyboard.press('Enter');
  const drawer = drawerOf(page, platform);
  await expect(drawer).toBeVisible();
  return drawer;
}

test.use({ hasWarnings: false });

test('the drawer gives readings by depth and category, moves, steps and leads on', async ({ page, open }) => {
  const buoy = platformOf('SIM-S01');
  await open(routeTo(buoy));
  const drawer = drawerOf(page, buoy);
  await expect.poll(() => zoomOf(page)).toBe(8.6);
  await expect(drawer).toContainText(/Last update .+ C[DS]T/);
  const water = drawer
    .getByRole('region', { name: 'Surface and air' })
    .getByRole('link', { name: /Water temperature/ });
  await expect(water).toContainText(/\d\.\d\d °C/);
  await expectDrawn(water, COLORS.chartLine, 10);

  await drawer.getByRole('button', { name: 'Wind', exact: true }).click();
  await expect(water).toBeHidden();
  await drawer.getByRole('button', { name: 'Currents' }).click();
  await expect(drawer.getByRole('heading', { level: 3 })).toHaveText(['Surface and air', /^[\d.]+ m deep$/]);

  await drawer.getByRole('button', { name: 'Move to the bottom' }).click();
  await expect.poll(async () => (await drawer.boundingBox()).width).toBeGreaterThan(1200);
  await drawer.getByRole('button', { name: 'Move to the left' }).hover();
  await page.mouse.down();
  await page.mouse.move(200, 200);
  await page.mouse.up();
  await expect.poll(async () => (await drawer.boundingBox()).width).toBeLessThan(420);

  await drawer.getByRole('button', { name: 'More' }).click();
  await expect(page.getByRole('menuitem', { name: 'View in ERDDAP' })).toHaveAttribute(
    'href',
    /tabledap\/obs_1\.html$/,
  );
  await expect(page.getByRole('menuitem', { name: 'Contact us' })).toHaveAttribute(
    'href',
    /^mailto:.*Heron%20Shoal/,
  );
  await page.keyboard.press('Escape');

  await drawer.getByRole('button', { name: 'Download', exact: true }).click();
  await page
    .getByRole('dialog', { name: 'Download data and images' })
    .getByRole('button', { name: 'Season CSV' })
    .click();
  await expect(page.getByText(/^seiche download .*--from \d{4}-03-01/)).toBeVisible();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();

  await drawer.getByRole('button', { name: 'Next platform' }).click();
  await expect(drawer).toBeHidden();
  await page.getByRole('button', { name: 'Previous platform' }).click();
  await expect(drawer.getByRole('link', { name: 'Dive deeper' })).toHaveAttribute('href', /data-console\/1$/);
  await expect(drawer.getByRole('link', { name: /Wind speed/ })).toHaveAttribute(
    'href',
    /console\/1\/parameter\/\d+$/,
  );
  await drawer.getByRole('link', { name: 'Agate Coast Limnology Station' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Agate Coast Limnology Station');

  await page.goBack();
  await drawer.getByRole('button', { name: 'Close' }).click();
  await expect(page).not.toHaveURL(/platform=/);
});

test('each kind of platform has its message, webcam or route @soak', async ({ page, open }) => {
  await open('map?list=1&tags=overlay:');
  const silences = [
    [
      FLEET.find(({ event }) => event === 'recovered'),
      'It looks like this platform has been recovered for the season.',
    ],
    [
      FLEET.find(({ event }) => event === 'deactivated'),
      "This platform doesn't appear to be sending us data.",
    ],
    [platformOf('SIM-O17'), "It looks like this platform isn't displaying data. Please check back soon."],
    [platformOf('SIM-E30'), 'This ESP has not yet sent data'],
  ];
  for (const [platform, message] of silences) {
    const drawer = await visit(page, platform);
    await expect(drawer.getByRole('heading', { name: message })).toBeVisible();
    await expect(drawer.getByRole('link', { name: 'View non-real-time data' })).toBeVisible();
  }
  await visit(page, platformOf('SIM-O17'));
  await page.getByRole('button', { name: 'Download', exact: true }).click();
  await expect(page.getByText('Platform data not available for download')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(await visit(page, platformOf('SIM-S05'))).toContainText(
    'The wind sensor is being recalibrated',
  );

  for (const [id, hasLoaded] of [
    ['SIM-S03', (image) => image.naturalWidth > 0],
    ['SIM-S11', (video) => video.currentTime > 0],
  ]) {
    await (await visit(page, platformOf(id))).getByRole('button', { name: 'Webcam' }).click();
    await expect.poll(() => page.getByRole('dialog').locator('img, video').evaluate(hasLoaded)).toBe(true);
    await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
  }

  const site = FLEET.find(({ name, event }) => name.endsWith('Sampling Site') && event === 'activated');
  const drawer = await visit(page, site);
  await expect(drawer.getByRole('button', { name: 'Download' })).toHaveCount(0);
  await expect(drawer).toContainText('Each line shows the 30 days');
  await expectDrawn(drawer.getByRole('link', { name: /Chlorophyll/ }), COLORS.chartLine, 10);
  // Between two drawers there is no room for the popup.
  await expect(page.getByRole('tooltip')).toBeHidden();
  await page.getByRole('button', { name: 'Find a platform' }).click();
  const facts = page.getByRole('tooltip').getByText(/Sampling Location · Unavailable/);
  expect(await facts.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
  await drawer.getByRole('link', { name: 'Dive deeper' }).click();
  await expect(page).toHaveURL(new RegExp(`data-console/platforms/\\d+/${site.datasetId}/historical`));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(site.name);
});

test('a link that reaches an open map goes to its platform or lake @soak', async ({ page, open }) => {
  const url = await open('map?tags=overlay:');
  await expect.poll(() => zoomOf(page)).toBeLessThan(6);
  // As `seiche --open` does to a window that is already showing the map.
  const follow = (route) =>
    page.evaluate((address) => {
      history.pushState({ key: address }, '', address);
      dispatchEvent(new PopStateEvent('popstate'));
    }, url + route);

  await follow(routeTo(platformOf('SIM-S01')));
  await expect.poll(() => zoomOf(page)).toBe(8.6);
  await follow('map?lake=ontario&tags=overlay:');
  await expect(page).toHaveURL(/coords=-7[78]\.\d+,43\./);

  // This view has the marker in the corner between the drawer and the overlays.
  await follow('map?coords=-90.56,46.25,7&platform=SIM-S01&tags=overlay:');
  await expect
    .poll(async () => {
      const [popup, drawer, overlays] = await Promise.all(
        [
          page.getByRole('tooltip'),
          page.getByRole('complementary'),
          page.getByRole('group', { name: 'Map Overlays' }),
        ].map((each) => each.boundingBox()),
      );
      return popup.x > drawer.x + drawer.width && popup.y > overlays.y + overlays.height;
    })
    .toBe(true);
});

test('on a phone the landing appeal and the drawer are sheets @soak', async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const url = await open('landing');
  const welcome = page.getByRole('complementary', { name: 'Welcome' });
  await expect(welcome.getByRole('link', { name: 'View Platform List' })).toHaveAttribute(
    'href',
    /data-console$/,
  );
  await expectDrawn(page.getByRole('main'), COLORS.active, 200);
  await welcome.getByRole('link', { name: 'Support the network' }).click();
  await expect(page.getByRole('link', { name: /^Donate/ }).first()).toBeVisible();
  await page.goBack();
  const canvas = await mapOf(page).elementHandle();
  await welcome.getByRole('link', { name: 'Close' }).click();
  await expect(page).toHaveURL(/\/map/);
  await expect(mapOf(page)).toBeFocused();
  expect(await canvas.evaluate(({ isConnected }) => isConnected)).toBe(true);
  await page.getByRole('button', { name: 'Find a platform' }).click();
  await expect(page.getByRole('searchbox', { name: 'Find a platform' })).toBeVisible();

  const buoy = platformOf('SIM-S01');
  await page.goto(url + routeTo(buoy));
  const drawer = drawerOf(page, buoy);
  await drawer.getByRole('button', { name: 'Minimize' }).click();
  await expect(drawer).toContainText(/SIM-S01.*Last update/);
  await expect(drawer.getByRole('link')).toHaveCount(0);
  const { y, height, width } = await drawer.boundingBox();
  expect([y + height, width]).toEqual([740, 360]);

  // On a short phone too, the buoy is above the middle of the map, which the sheet covers.
  await drawer.getByRole('button', { name: 'Close' }).click();
  await page.setViewportSize({ width: 360, height: 640 });
  await page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
  await page.goto(url + routeTo(buoy));
  await expect.poll(() => zoomOf(page)).toBe(8.6);
  expect(Number(queryOf(page).coords.split(',')[1])).toBeLessThan(buoy.latitude - 0.1);
});
