import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { ROUTES } from '#shared/domain/routes.ts';
import { continueLocally, drawerOf, signIn } from '../support/sign-in.ts';
import { test } from './fixtures.ts';

const EVERY_ROUTE = [
  ...Object.values(ROUTES),
  `${ROUTES.console}/1`,
  `${ROUTES.console}/1/parameter/100?period=24h`,
  `${ROUTES.compare}?ids=1,5`,
  `${ROUTES.search}?query=erie`,
  `${ROUTES.groups}/901`,
  `${ROUTES.myGroups}/901/settings`,
  `${ROUTES.datasets}/no-such-dataset`,
  `${ROUTES.lookup}/no-such-platform`,
  `${ROUTES.help}/guide/download`,
  `${ROUTES.help}/reference/commands`,
  '/SIM-S05',
  '/no/such/screen',
];

/** Within the page, which is many times quicker than loading it again. */
async function visit(page, url, route) {
  await page.evaluate(
    (address) => {
      history.pushState(null, '', address);
      dispatchEvent(new PopStateEvent('popstate'));
      return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    },
    url + route.slice(1),
  );
  await expect(page.locator('main [role=progressbar]'), route).toHaveCount(0);
  await expect(page.locator('main').first(), route).toContainText(/\w+\W+\w+/);
  await expect(page.getByText('Uh oh! It looks like an error'), route).toHaveCount(0);
}

async function seriousViolations(page) {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    // Fluent's focus traps are hidden on purpose, and hand the focus straight on.
    .exclude('[data-tabster-dummy]')
    .analyze();
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) =>
      nodes.slice(0, 3).map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)} ${failureSummary}`),
    );
}

const overflowOf = (page) =>
  page.evaluate(() =>
    Math.max(
      ...[document.documentElement, ...document.querySelectorAll('header, main > *')].map(
        (element) => element.scrollWidth - element.clientWidth,
      ),
    ),
  );

for (const [label, colorScheme, width, fitTag, axeTag] of [
  ['default', 'light', 1280, '@soak', []],
  ['erie', 'dark', 360, [], '@soak'],
]) {
  const start = async (page, open) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    const url = await open('data-console/1', ['--demo', '--label', label]);
    await expect(page.getByRole('heading', { name: 'Heron Shoal Buoy' })).toBeVisible();
    return url;
  };
  const setting = `${label} label, ${colorScheme}, ${width} px`;

  test.describe(() => {
    test.use({ hasWebGl: false });
    test(
      `every route opens and fits, signed out and in: ${setting}`,
      { tag: fitTag },
      async ({ page, open }) => {
        const url = await start(page, open);
        for (const route of EVERY_ROUTE) {
          await visit(page, url, route);
          if (await drawerOf(page).isVisible()) await page.keyboard.press('Escape');
        }
        await visit(page, url, ROUTES.profile);
        await signIn(page, 'researcher@example.org');
        for (const route of EVERY_ROUTE) {
          await visit(page, url, route);
          expect.soft(await overflowOf(page), route).toBe(0);
        }
      },
    );
  });

  test(`every route is accessible: ${setting}`, { tag: axeTag }, async ({ page, open }) => {
    const url = await start(page, open);
    await visit(page, url, ROUTES.profile);
    await expect(drawerOf(page)).toBeVisible();
    expect.soft(await seriousViolations(page), 'the sign-in drawer').toEqual([]);
    await signIn(page, 'researcher@example.org');
    for (const route of EVERY_ROUTE) {
      await visit(page, url, route);
      expect.soft(await seriousViolations(page), route).toEqual([]);
    }
  });
}

test.describe(() => {
  test.use({ hasWebGl: false });
  test('on the replay, whose portal lacks most routes, every screen opens, fits and speaks plainly @soak', async ({
    page,
    open,
    replay,
  }) => {
    test.slow();
    await page.setViewportSize({ width: 360, height: 800 });
    const url = await open(ROUTES.favorites.slice(1), replay.flags);
    await continueLocally(page);
    const recorded = [
      `${ROUTES.console}/139`,
      `${ROUTES.console}/139/parameter/sea_surface_temperature`,
      `${ROUTES.console}/9004`,
      `${ROUTES.compare}?ids=139,9004`,
      `${ROUTES.search}?query=marquette`,
      '/SPOT-1360',
    ];
    for (const route of [...recorded, ...EVERY_ROUTE]) {
      await visit(page, url, route);
      expect.soft(await overflowOf(page), route).toBe(0);
      // The manual has cause to speak of nulls and of the demo.
      if (route.startsWith(ROUTES.help)) continue;
      expect
        .soft(await page.locator('body').innerText(), route)
        .not.toMatch(/\b(undefined|NaN|null|ECONN\w+|[Ss]imulated)\b|Missing Authentication|\[object/);
    }
  });
});

test('on a 4K screen data fills the window, and text keeps to a column', async ({ page, open }) => {
  await page.setViewportSize({ width: 3840, height: 2160 });
  const url = await open(ROUTES.workspace.slice(1));
  const width = async () => (await page.locator('main header').first().boundingBox()).width;
  expect(await width()).toBeGreaterThan(3400);
  await visit(page, url, ROUTES.about);
  await page.getByRole('heading', { name: 'About Seiche' }).waitFor();
  expect(await width()).toBeLessThan(1600);
});
