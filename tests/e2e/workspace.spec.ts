import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { PNG } from 'pngjs';
import { readCsv } from '../support/files.ts';
import { answerCalls } from '../support/intercept.ts';
import {
  lacksRecordings,
  marquetteValues,
  NO_RECORDINGS,
  replayFlags,
  startReplay,
} from '../support/replay.ts';
import { chartOf, COLORS, expectDrawn, pixelsOf } from '../support/screen.ts';
import { test } from './fixtures.ts';

const [SECOND_COLOR, FAILED_COLOR] = [
  [0xd9, 0x73, 0x0d],
  [0xdc, 0x35, 0x45],
];
const EMPTY = "It's empty in here. Add platform data to begin.";

const button = (page, name) => page.getByRole('button', { name, exact: true });
const radio = (page, name) => page.getByRole('radio', { name, exact: true });
const plotOf = (page) => page.getByRole('application', { name: /^Plot/ });
const rangeOf = (page) => page.getByRole('note', { name: 'Range in view' });
const crosshairOf = (page) => page.getByRole('status', { name: 'Values at the crosshair' });
const cardsOf = (page) => page.getByRole('complementary', { name: 'Graph Data' }).getByRole('listitem');
const cellsOf = (table) =>
  table
    .locator('tbody tr')
    .evaluateAll((rows) =>
      rows.map((row) => [...row.cells].map((cell) => cell.textContent.replace(/\s/g, ' '))),
    );
const statisticsOf = async (page) => {
  const table = page.getByRole('table', { name: 'Statistics of the visible range' });
  await expect(table).toHaveAttribute('aria-busy', 'false');
  return cellsOf(table);
};

/** As the chart writes it, in milliseconds. */
async function viewOf(page) {
  const [start, end] = (await rangeOf(page).textContent()).replace(/\s/g, ' ').split(' to ').map(Date.parse);
  return { start, span: end - start };
}

/** Without loading the page again. */
const goTo = (page, search) =>
  page.evaluate((query) => {
    history.pushState(null, '', `${location.pathname}?${query}`);
    dispatchEvent(new PopStateEvent('popstate'));
  }, search);

async function addData(page, platform, parameter) {
  await button(page, '+ Add Data').click();
  await page.getByRole('searchbox', { name: 'Search platforms' }).fill(platform);
  await page.keyboard.press('Enter');
  await expect(page.getByText(/^Total \d+ parameters found$/)).toBeVisible();
  await radio(page, parameter).first().click();
  await button(page, 'Add').click();
}

async function choose(page, menu, item) {
  await button(page, menu).click();
  await page.getByRole('menuitem', { name: item }).click();
}

async function save(page, item) {
  const [download] = await Promise.all([page.waitForEvent('download'), choose(page, 'Export', item)]);
  return { name: download.suggestedFilename(), path: await download.path() };
}

test('a workspace is built, explored, saved and reopened', async ({ page, open, context }) => {
  await open('workspace-beta');
  await expect(page.getByText(EMPTY)).toBeVisible();

  await test.step('the wizard adds series, and the address follows', async () => {
    await addData(page, 'Heron Shoal Buoy', 'Water temperature');
    await addData(page, 'SIM-S03', 'Wind speed');
    await expect(page).toHaveURL(/\?datasetIds=1,3&parameterIds=100,300&period=7d$/);
    await expect(cardsOf(page).first()).toContainText(
      /Heron Shoal Buoy.*Water temperature \[Surface\].*\d{4} – /,
    );
    await expectDrawn(chartOf(page), COLORS.chartLine, 200);
    await expectDrawn(chartOf(page), SECOND_COLOR, 200);
  });

  await test.step('buttons, wheel, drag and keys move the view', async () => {
    const whole = await viewOf(page);
    const expectShare = (share) =>
      expect.poll(async () => (await viewOf(page)).span / whole.span).toBeCloseTo(share, 1);
    const expectMove = async (action, sign) => {
      const { start } = await viewOf(page);
      await action();
      await expect.poll(async () => Math.sign((await viewOf(page)).start - start)).toBe(sign);
    };
    const [[, count]] = await statisticsOf(page);
    await button(page, 'Zoom in').click();
    await expectShare(0.5);
    expect((await statisticsOf(page))[0][1]).not.toBe(count);
    await expectMove(() => button(page, 'Pan earlier').click(), -1);
    await expectMove(() => button(page, 'Pan later').click(), 1);
    await button(page, 'Zoom out').click();
    await expectShare(1);

    const { x, y, width } = await plotOf(page).boundingBox();
    const drag = async (from, to) => {
      await page.mouse.move(x + from * width, y + 50);
      await page.mouse.down();
      await page.mouse.move(x + to * width, y + 50, { steps: 2 });
      await page.mouse.up();
    };
    await drag(0.3, 0.7);
    await expectShare(0.4);
    await page.mouse.wheel(0, -250);
    await expectShare(0.2);
    await page.keyboard.down('Shift');
    await expectMove(() => drag(0.3, 0.6), -1);
    await expectMove(() => page.keyboard.press('ArrowRight'), 1);
    await page.keyboard.up('Shift');
    await page.keyboard.press('-');
    await expectShare(0.4);
    await page.keyboard.press('0');
    await expectShare(1);
    await page.keyboard.press('+');
    await button(page, 'Reset zoom').click();
    await expectShare(1);
  });

  await test.step('images are named, marked as simulated, and vector where they should be', async () => {
    const svg = await save(page, 'Save as SVG');
    expect(svg.name).toMatch(/^chart-platforms-parameters-\d{4}-\d\d-\d\d\.svg$/);
    const drawing = await page.evaluate(
      (text) => {
        const image = new DOMParser().parseFromString(text, 'image/svg+xml');
        const all = (selector) => [...image.querySelectorAll(selector)];
        return {
          faults: all('parsererror, image').length,
          texts: all('text').map(({ textContent }) => textContent),
          // A clip on a moved element moves with it, and hides it.
          clippedAway: all('[clip-path][transform]').length,
          corners: Math.max(
            ...all('path[stroke="#0e6fad"]').map((path) => path.getAttribute('d').split('L').length),
          ),
        };
      },
      readFileSync(svg.path, 'utf8'),
    );
    expect(drawing).toMatchObject({ faults: 0, clippedAway: 0 });
    expect(drawing.corners).toBeGreaterThan(100);
    expect(drawing.texts).toEqual(
      expect.arrayContaining([
        'Simulated: Workspace',
        'Heron Shoal Buoy: Water temperature [Surface]',
        expect.stringMatching(/temperature \(°C\)$/),
        expect.stringMatching(/\(kts\)$/),
      ]),
    );

    const { width, data } = PNG.sync.read(readFileSync((await save(page, 'Save as PNG')).path));
    expect(width).toBe(2368);
    expect(data.includes(Buffer.from([...SECOND_COLOR, 255]))).toBe(true);

    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await choose(page, 'Export', 'Copy image');
    await expect
      .poll(() => page.evaluate(async () => (await navigator.clipboard.read())[0]?.types))
      .toEqual(['image/png']);
  });

  await test.step('it is saved, changed, reopened, renamed and deleted', async () => {
    const name = async (text) => {
      await expect(page.getByRole('textbox', { name: 'Name' })).toBeFocused();
      await page.getByRole('textbox', { name: 'Name' }).fill(text);
      await page.keyboard.press('Enter');
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(`Workspace: ${text}`);
    };
    await button(page, 'Save').click();
    await name('Wind & <water>');
    await radio(page, '24 hours').click();
    await radio(page, 'Stacked').click();
    await expect(page).toHaveURL(/layout=stacked/);
    const svg = readFileSync((await save(page, 'Save as SVG')).path, 'utf8');
    expect(svg.match(/>Heron Shoal Buoy[^<]*Water temperature/g)).toHaveLength(1);
    await button(page, 'Save changes').click();
    await expect(button(page, 'Saved')).toBeVisible();
    await button(page, 'Remove From Graph').first().click();
    await expect(page).toHaveURL(/datasetIds=3&parameterIds=300&period=24h/);
    await choose(page, 'Workspaces', 'New workspace');
    await expect(page.getByText(EMPTY)).toBeVisible();
    await choose(page, 'Workspaces', 'Wind & <water>');
    await expect(cardsOf(page)).toHaveCount(2);
    await expect(radio(page, '24 hours')).toBeChecked();
    await expect(radio(page, 'Stacked')).toBeChecked();
    await choose(page, 'Workspaces', 'Rename');
    await name('Superior');
    await choose(page, 'Workspaces', 'Delete');
    await button(page, 'Delete').click();
    await button(page, 'Workspaces').click();
    await expect(page.getByText('None saved yet')).toBeVisible();
  });
});

test('chart, table and export agree through the night the clocks go back, and flags can be hidden', async ({
  page,
  open,
}) => {
  await open(
    'workspace-beta?datasetIds=3,x,3,99999&parameterIds=air_temperature,1,nope,1&startDate=2025-11-02&endDate=2025-11-02',
  );
  await expect(
    page.getByText(/left out.*"x" is not a dataset id.*no parameter "nope".*no dataset 99999/),
  ).toBeVisible();
  await button(page, 'Dismiss').click();
  await expectDrawn(chartOf(page), COLORS.chartLine, 200);
  await expect(rangeOf(page)).toHaveText(/^Nov 1, 2025, 7:00\sPM CDT to Nov 2, 2025, 5:59\sPM CST$/);

  const exported = readCsv((await save(page, 'Export what is plotted')).path);
  const inChicago = (time) =>
    new Date(time)
      .toLocaleString('en-US', {
        timeZone: 'America/Chicago',
        year: 'numeric',
        month: 'short',
        day: 'numeric',
        hour: 'numeric',
        minute: '2-digit',
        timeZoneName: 'short',
      })
      .replace(/\s/g, ' ');
  const rows = exported.map(({ time_utc, value }) => [
    inChicago(time_utc),
    expect.stringContaining(`${Number(value).toFixed(2)} °C`),
  ]);
  const values = exported.filter(({ qartod }) => qartod !== '4').map(({ value }) => Number(value));
  const [[, count, min, , max]] = await statisticsOf(page);
  const withTime = (extreme) =>
    `${extreme.toFixed(2)} °C ${inChicago(exported.find(({ value }) => Number(value) === extreme).time_utc)}`;
  expect([count, min, max]).toEqual([
    String(values.length),
    withTime(Math.min(...values)),
    withTime(Math.max(...values)),
  ]);

  await plotOf(page).focus();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await expect(crosshairOf(page)).toContainText(rows[1][0]);
  await expect(crosshairOf(page)).toContainText(Number(exported[1].value).toFixed(2));

  await radio(page, 'Table').click();
  const table = page.getByRole('table', { name: 'Values' });
  await expect.poll(() => cellsOf(table)).toEqual(rows.slice(0, 50));
  await expect(table).toContainText(/1:00\sAM CDT.*1:00\sAM CST/);
  await button(page, 'Next page').click();
  await expect.poll(() => cellsOf(table)).toEqual(rows.slice(50, 100));
  await button(page, 'Last page').click();
  await expect.poll(() => cellsOf(table)).toEqual(rows.slice(-50));
  await button(page, 'Previous page').click();
  await expect.poll(() => cellsOf(table)).toEqual(rows.slice(-100, -50));
  await button(page, 'First page').click();
  await radio(page, 'UTC').click();
  await expect(table.getByRole('rowheader').first()).toHaveText('Nov 2, 2025, 00:00 UTC');
  await radio(page, 'Chart').click();

  await button(page, 'Custom').click();
  await page.getByLabel('Last day (UTC)').fill('2025-12-01');
  await button(page, 'Cancel').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await button(page, 'Custom').click();
  await page.getByLabel('First day (UTC)').fill('2025-06-01');
  await page.getByLabel('First day (UTC)').press('Enter');
  await expect(page).toHaveURL(/startDate=2025-06-01&endDate=2025-11-02/);
  await expect(page.getByText(/Left out: \d+ failed or impossible values/)).toBeVisible();
  expect(await pixelsOf(chartOf(page), FAILED_COLOR)).toEqual([]);
  await page.getByRole('button', { name: /Failed \(/ }).click();
  await expectDrawn(chartOf(page), FAILED_COLOR, 3);

  // The address has all of it, and it is still the same unsaved workspace.
  await radio(page, 'Table').click();
  await button(page, 'Zoom in').dblclick();
  const inView = page.getByRole('note', { name: 'Range in view' });
  await expect(inView).toHaveText(/^Jul 29, 2025.* UTC to Sep 5, 2025/);
  await expect(page).toHaveURL(/zone=utc.*&hide=none&chart=table&zoom=2025-07-29T[^,]+,2025-09-05T/);
  await page.reload();
  await expect(table.getByRole('rowheader').first()).toHaveText(/^Jul 29, 2025, .* UTC$/);
  await expect(page.getByRole('button', { name: /Failed \(/ })).toHaveAttribute('aria-pressed', 'true');
  await expect(button(page, 'Reopen')).toBeHidden();
  await radio(page, '7 days').click();
  await expect(page).not.toHaveURL(/zoom=/);
});

test('offline, a chart and its export say that they may be partial', async ({ page, open }) => {
  const route = 'workspace-beta?datasetIds=2&parameterIds=wind_speed';
  await open(route);
  await statisticsOf(page);
  await open(`${route}&period=30d`, ['--demo', '--offline']);
  await expect(page.getByText('Offline, so this is only what the library holds.')).toBeVisible();
  await statisticsOf(page);
  await save(page, 'Export what is plotted');
  await expect(page.getByText('The file has only what the library already held.').first()).toBeVisible();
});

test('a failed list of parameters is not blamed on the platform, and can be retried', async ({
  page,
  open,
}) => {
  await open('workspace-beta');
  const value = { names: [], problem: 'The archive had an error (HTTP 500).' };
  await answerCalls(page, '"workspaces.parameters"', { ok: true, value });
  await button(page, '+ Add Data').click();
  await page.getByRole('searchbox', { name: 'Search platforms' }).press('ArrowDown');
  await expect(page.locator('li > :focus')).toBeInViewport({ ratio: 0.95 });
  await page.getByRole('searchbox', { name: 'Search platforms' }).fill('Heron Shoal Buoy');
  await page.keyboard.press('ArrowDown');
  await expect(page.getByRole('button', { name: /^Heron Shoal Buoy/ })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toContainText(`The parameters could not be listed.${value.problem}`);
  await page.unrouteAll({ behavior: 'wait' });
  await button(page, 'Retry').click();
  await expect(radio(page, 'Water temperature').first()).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test('a recovered platform is added, and fingers work the chart', async ({ page, open, context }) => {
    await open('workspace-beta');
    await addData(page, 'Juniper Shoal Buoy', 'Air temperature');
    await chartOf(page).scrollIntoViewIfNeeded();
    await expectDrawn(chartOf(page), COLORS.chartLine, 100);
    const whole = await viewOf(page);
    expect(whole.start + whole.span).toBeLessThan(Date.now() - whole.span);

    await plotOf(page).tap();
    await expect(crosshairOf(page)).toContainText('°C');
    const { x, y } = await plotOf(page).boundingBox();
    const screen = await context.newCDPSession(page);
    const swipe = async (from, to) => {
      for (const [type, lefts] of [
        ['touchStart', from],
        ['touchMove', to],
        ['touchEnd', []],
      ])
        await screen.send('Input.dispatchTouchEvent', {
          type,
          touchPoints: lefts.map((left, id) => ({ id, x: x + left, y: y + 100 })),
        });
    };
    await swipe([100, 150], [50, 200]);
    await expect.poll(async () => (await viewOf(page)).span / whole.span).toBeCloseTo(1 / 3, 1);
    const zoomed = await viewOf(page);
    await swipe([200], [100]);
    await expect.poll(async () => (await viewOf(page)).start).toBeGreaterThan(zoomed.start);
    // Chromium spends a tap on stopping the swipe's fling, for as long as that lasts.
    await expect(async () => {
      await button(page, 'Reset zoom').tap({ force: true });
      expect(await viewOf(page)).toEqual(whole);
    }).toPass();
    await radio(page, 'Table').tap();
    await expect(page.getByRole('table', { name: 'Values' }).getByRole('rowheader')).toHaveCount(50);
    // A longer period's table starts where that period does.
    const firstTime = page.getByRole('table', { name: 'Values' }).getByRole('rowheader').first();
    const firstBefore = await firstTime.innerText();
    await radio(page, '24 hours').tap();
    await expect(firstTime).not.toHaveText(firstBefore);
    const lastDayStart = await firstTime.innerText();
    await radio(page, '7 days').tap();
    await expect(firstTime).not.toHaveText(lastDayStart);
    await radio(page, 'Chart').tap();
    expect((await save(page, 'Save as SVG')).name).toMatch(/^chart-85-air_temperature-/);

    await goTo(
      page,
      'datasetIds=85,1,66&parameterIds=air_temperature,current_direction,sea_water_temperature',
    );
    await expect(cardsOf(page).first()).toContainText('No data in this period.');
    await expect(
      page.getByText(/Directions are averaged as vectors. In a profile, darker dots are deeper/),
    ).toBeVisible();
    await button(page, 'Extend the period to it').tap();
    await expect(cardsOf(page).first()).toContainText(/\d{4} – /);
    const widest = await page
      .locator('section, aside, canvas')
      .evaluateAll((all) => Math.max(...all.map((each) => each.getBoundingClientRect().right)));
    expect(widest).toBeLessThanOrEqual(360);
  });
});

test('Marquette is charted from the recording, value for value', async ({ page, open }) => {
  test.skip(lacksRecordings, NO_RECORDINGS);
  const replay = await startReplay();
  try {
    await open('workspace-beta', replayFlags(replay));
    await addData(page, 'Marquette', 'Water temperature');
    await expect(page).toHaveURL(/datasetIds=139&/);
    await expect(chartOf(page)).toHaveAccessibleName('Chart of Workspace, 28 values');
    await expectDrawn(chartOf(page), COLORS.chartLine, 150);

    const recorded = marquetteValues(replay)
      .map((line) => line.split(' '))
      .filter(([name]) => name === 'sea_surface_temperature');
    const rows = readCsv((await save(page, 'Export what is plotted')).path);
    expect(rows.map(({ time_utc, value }) => [time_utc, Number(value)])).toEqual(
      recorded.map(([, time, kelvin]) => [time, expect.closeTo(kelvin - 273.15, 8)]),
    );
  } finally {
    await replay.close();
  }
});
