// A screen, its file and its picture say the same.
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { failed } from '#shared/domain/errors.ts';
import { DAY, formatUtcDay } from '#shared/time/time.ts';
import { readCsv } from '../support/files.ts';
import { amendCalls, answerCalls } from '../support/intercept.ts';
import { chartOf } from '../support/screen.ts';
import { test } from './fixtures.ts';

test.use({ hasWebGl: false });

const button = (page, name) => page.getByRole('button', { name, exact: true });
const notesOf = (page) => page.getByRole('note', { name: 'About these values' });
const legendOf = (page) => page.getByRole('table', { name: /^Statistics/ }).getByRole('rowheader');
const distinct = (rows, column) => [...new Set(rows.map((row) => row[column]))].sort();

async function download(page, control) {
  const [file] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return file.path();
}

async function saveCsv(page) {
  await button(page, 'Download CSV').click();
  const long = page.getByRole('radio', { name: 'Long' });
  await expect(button(page.getByRole('dialog'), 'Save')).toBeVisible();
  if (await long.isVisible()) await long.click();
  return readCsv(await download(page, button(page, 'Save')));
}

/** The words of the view's saved picture. */
async function savePicture(page) {
  await button(page, 'Options').click();
  await page.getByRole('menuitem', { name: 'Download' }).click();
  const svg = readFileSync(await download(page, button(page, 'Save SVG')), 'utf8');
  await button(page.getByRole('dialog'), 'Close').click();
  return svg.replace(/(<[^>]*>\s*)+/g, ' ');
}

test('a string of 84 sensors is whole in its chart, heat map, files and pictures', async ({ page, open }) => {
  await open(
    'data-console/126/parameter/sea_surface_temperature?depth=all&startDate=2024-07-01&endDate=2024-07-03',
  );
  await expect(legendOf(page)).toHaveCount(84);
  await expect(notesOf(page)).toContainText(/Left out: \d+ failed or impossible values?\./);
  const [leftOut] = (await notesOf(page).textContent()).match(/Left out: [^.]*\./);
  expect(distinct(await saveCsv(page), 'parameter')).toHaveLength(84);
  await expect(page.getByText(`${leftOut} simulated_`).first()).toBeVisible();
  expect(await savePicture(page)).toContain(leftOut);

  await page.getByRole('tab', { name: 'Heat map' }).click();
  await expect(notesOf(page)).toContainText(leftOut);
  expect(distinct(await saveCsv(page), 'parameter')).toHaveLength(84);
  expect(await savePicture(page)).toContain(leftOut);
});

test("Download CSV has a page's dates, a comparison's platforms and a rose's speeds", async ({
  page,
  open,
}) => {
  const [from, to] = [3, 0].map((days) => formatUtcDay(Date.now() - days * DAY));
  const url = await open(`data-console/2?date=${from}`);
  const times = distinct(await saveCsv(page), 'time_utc');
  expect(times[0]).toContain(from);
  expect(times.at(-1) > formatUtcDay(Date.parse(to) - DAY)).toBe(true);

  const days = 'startDate=2024-07-01&endDate=2024-07-02';
  await page.goto(`${url}data-console/1/parameter/wind_speed?compare=2,3,11&${days}`);
  await expect(legendOf(page)).toHaveCount(4);
  const rows = await saveCsv(page);
  expect(distinct(rows, 'obs_dataset_id')).toEqual(['1', '11', '2', '3']);
  await expect(chartOf(page)).toHaveAccessibleName(
    `Chart of Wind speed, ${rows.length.toLocaleString('en-US')} values`,
  );

  await page.goto(`${url}data-console/2/parameter/wind_from_direction?${days}`);
  await expect(page.getByRole('img', { name: /^Wind rose of/ })).toBeVisible();
  expect(distinct(await saveCsv(page), 'parameter')).toEqual(['wind_from_direction', 'wind_speed']);
});

test('a picture says that it is partial when the later years could not be fetched', async ({
  page,
  open,
}) => {
  const route = 'data-console/6/parameter/sea_surface_temperature?startDate=2016-07-01&endDate=';
  const url = await open(`${route}2016-07-31`);
  await expect(chartOf(page)).toHaveAccessibleName(/, [\d,]{3,} values/);
  await expect.poll(() => savePicture(page)).not.toMatch(/partial/i);

  await answerCalls(page, '"plot.fetch"', failed('server-failed', 'The archive had an error (HTTP 500).'));
  await page.goto(`${url}${route}2019-12-31`);
  await expect(notesOf(page)).toContainText('Partial: values are missing for 2016-08-01 to 2019-12-31.');
  expect(await savePicture(page)).toMatch(
    /\(partial\).*missing for 2016-08-01 to 2019-12-31\. The archive had an error/,
  );
});

const LOST = 'Lost to damage in the library, and not fetched again: 24 values (2016-07-09).';

for (const [view, path, figure] of [
  ['the lines', '102/parameter/sea_surface_temperature?view=chart', /^Chart of/],
  ['a heat map', '102/parameter/sea_surface_temperature?view=depths', /^Heat map of/],
  ['the years', '102/parameter/sea_surface_temperature?view=years', /^Daily means of/],
  ['a wind rose', '2/parameter/wind_from_direction?view=rose', /^Wind rose of/],
]) {
  test(`what is failed, unevaluated, lost or missing is under ${view}, and in the picture`, async ({
    page,
    open,
  }) => {
    const route = `data-console/${path}&startDate=2024-06-01&endDate=2024-`;
    const url = await open(route.replace(/view=years/, '') + '06-30');
    await expect(notesOf(page)).toContainText('Left out');
    await expect(page.getByRole('progressbar')).toHaveCount(0);

    const outage = failed('server-failed', 'The archive had an error (HTTP 500).');
    for (const name of ['"plot.fetch"', '"analysis.fetchRecord"']) await answerCalls(page, name, outage);
    await amendCalls(page, '"plot.caveats"', { notes: [LOST] });
    await page.goto(`${url}${route}07-31`);
    await expect(page.getByLabel(figure).first()).toBeVisible();
    const sentences = [
      /Partial: values are missing for .*2024-07-01 to/,
      /Left out: \d+ failed or impossible values?\./,
      /Not evaluated by any quality check: /,
    ];
    for (const sentence of [...sentences, LOST]) await expect(notesOf(page)).toContainText(sentence);
    const picture = await savePicture(page);
    for (const sentence of ['(partial)', ...sentences]) expect(picture).toMatch(sentence);
  });
}
