// A screen, its file and its picture say the same.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect } from '@playwright/test';
import { failed } from '#shared/errors.ts';
import { DAY, formatUtcDay, HOUR } from '#shared/time.ts';
import { readCsv } from '../support/files.ts';
import { answerCalls } from '../support/intercept.ts';
import { chartOf } from '../support/screen.ts';
import { seriesReply, tinyPortal } from '../support/tiny-portal.ts';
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

/** A string of sensors with a day of hourly values each. The top one's latest reading has failed. */
async function serveString(sensors) {
  const last = Math.floor(Date.now() / HOUR) * HOUR - HOUR;
  const ids = Array.from({ length: sensors }, (_, index) => index + 1);
  const { replies, fetch } = tinyPortal({
    parameters: ids.map((id) => ({ parameter_name: `t_${id}`, depth: id / 2 })),
  });
  const dayOf = (id) =>
    Array.from({ length: 24 }, (_, hour) => ({
      timestamp: (last - (23 - hour) * HOUR) / 1000,
      value: 285 + 8 * Math.tanh((35 - id + 6 * Math.sin(hour / 3)) / 15),
    }));
  replies.obs = seriesReply(Object.fromEntries(ids.map((id) => [id, dayOf(id)])));
  replies['obs-latest'] = seriesReply({ 1: [{ timestamp: last / 1000 + 60, value: 320, qartod: 4 }] });
  const server = createServer(async (request, response) => {
    const reply = await fetch(`http://127.0.0.1${request.url}`);
    response.writeHead(reply.status, { 'content-type': 'application/json' }).end(await reply.text());
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

test('a string of 84 sensors is whole in its chart, heat map, files and pictures', async ({ page, open }) => {
  const origin = await serveString(84);
  await open('data-console/1/parameter/t_1?period=24h&depth=all', ['--api-url', `${origin}/api`]);
  const notes = /Left out: 1 failed or impossible value\. Not evaluated .*: all of the 2,016 values shown\./;
  await expect(legendOf(page)).toHaveCount(84);
  await expect(notesOf(page)).toHaveText(notes);
  expect(distinct(await saveCsv(page), 'parameter')).toHaveLength(84);
  await expect(page.getByText('Saved 2,016 values').first()).toBeVisible();
  expect(await savePicture(page)).toMatch(notes);

  await page.getByRole('tab', { name: 'Heat map' }).click();
  await expect(notesOf(page)).toHaveText(notes);
  expect(distinct(await saveCsv(page), 'parameter')).toHaveLength(84);
  expect(await savePicture(page)).toMatch(notes);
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

  await answerCalls(page, '"plot.fetch"', failed('portal-failed', 'The archive had an error (HTTP 500).'));
  await page.goto(`${url}${route}2019-12-31`);
  await expect(button(page, 'Retry')).toBeVisible();
  expect(await savePicture(page)).toMatch(/\(partial\).*The archive had an error/);
});
