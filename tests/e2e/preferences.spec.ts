import { join } from 'node:path';
import { expect } from '@playwright/test';
import Database from 'better-sqlite3';
import { delayAnswers } from '../support/intercept.ts';
import { continueLocally } from '../support/sign-in.ts';
import { test } from './fixtures.ts';

const radio = (page, name) => page.getByRole('main').getByRole('radio', { name, exact: true });
const card = (page, name) => page.getByRole('main').getByRole('link', { name }).first();
const toPreferences = (page) => page.getByRole('link', { name: 'Preferences' }).click();

/** Without a page load, so that what the screens remember is put to the test. */
const go = (page, url) =>
  page.evaluate((to) => {
    history.pushState(null, '', to);
    dispatchEvent(new PopStateEvent('popstate'));
  }, url);

test('each preference reaches the console, a platform, its chart and the map', async ({ page, open }) => {
  const url = await open('data-console/1');
  await expect(card(page, /^Water temperature/)).toContainText(/°C.* C[DS]T/);
  await page.getByRole('button', { name: /^Pin Wind speed/ }).press('Enter');
  await continueLocally(page);
  await expect(page.getByRole('main').getByRole('heading', { level: 2 }).first()).toHaveText('Pinned');

  await toPreferences(page);
  await radio(page, 'Imperial').click();
  await expect(radio(page, 'Fahrenheit')).toBeChecked();
  await radio(page, 'Celsius').click();
  await radio(page, 'Dark').click();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await page.getByRole('combobox', { name: 'Time zone' }).selectOption('America/Toronto');
  await expect(page.getByText(/^It is now .* E[DS]T\.$/)).toBeVisible();
  await page.getByRole('searchbox', { name: 'Search parameters' }).fill('wind');
  await expect(page.getByRole('region', { name: 'Waves' })).toBeHidden();
  const pinned = page.getByRole('region', { name: 'Pinned' });
  await pinned.getByRole('combobox', { name: 'Unit of Wind speed' }).selectOption('m/s');
  await page.getByRole('button', { name: 'Pin Wind direction' }).press('Enter');
  await expect(pinned.getByRole('button', { name: 'Pin Wind direction' })).toBeFocused();

  await go(page, `${url}data-console`);
  await expect(page.getByRole('main')).toContainText(/°C.* ft.* m\/s/);
  await expect(page.getByRole('main')).not.toContainText(/°F|kts/);

  await go(page, `${url}data-console/1`);
  await expect(card(page, /^Water temperature/)).toContainText(/°C.* E[DS]T/);
  await expect(card(page, /^Wind speed/)).toContainText('m/s');
  await card(page, /^Water temperature/).click();
  const statistics = page.getByRole('table', { name: /^Statistics/ });
  await expect(statistics).toContainText('°C');
  await expect(page.getByRole('note', { name: 'Range in view' })).toContainText(/E[DS]T to .* E[DS]T/);
  await expect(radio(page, 'Toronto')).toBeChecked();

  // The top bar's choice brings temperature along, and leaves a parameter's own unit alone.
  const topBar = page.getByRole('banner');
  await topBar.getByRole('radio', { name: 'Metric' }).click();
  await expect(topBar.getByRole('radio', { name: 'Metric' })).toBeChecked();
  await topBar.getByRole('radio', { name: 'Imperial' }).click();
  await expect(statistics).toContainText('°F');
  await expect(card(page, /^Wind speed/)).toContainText('m/s');

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await go(page, `${url}map`);
  await page.getByRole('button', { name: 'Wind Speed' }).click();
  const forecast = page.getByRole('region', { name: 'Forecast' });
  await expect(forecast.getByRole('img')).toHaveAccessibleName('Color scale from 0.00 m/s to 15.00 m/s');
  await expect(forecast.locator('time')).toContainText(/E[DS]T/);
});

test('a choice that cannot be saved is undone, with a message', async ({ page, open, folder }) => {
  await open('profile/preferences');
  await expect(page.getByRole('heading', { name: 'Choose a unit for each parameter' })).toBeVisible();
  const profile = new Database(join(folder, 'demo', 'profile.sqlite'), { fileMustExist: true });
  profile.exec(
    `CREATE TRIGGER refuse BEFORE INSERT ON preferences BEGIN SELECT raise(ABORT, 'no room'); END`,
  );
  profile.close();

  await radio(page, 'Imperial').click();
  await expect(
    page.getByText('There was an error saving your data. Please try again.').first(),
  ).toBeVisible();
  await expect(radio(page, 'Metric')).toBeChecked();
  await expect(radio(page, 'Celsius')).toBeChecked();
});

test('the focus follows a pin, though its button is drawn as pinned before its row moves', async ({
  page,
  open,
}) => {
  await open('profile/preferences');
  await page.getByRole('main').getByRole('button', { name: 'Sign in' }).click();
  await continueLocally(page);
  const pin = (scope) => scope.getByRole('button', { name: 'Pin Wind direction' });
  await pin(page).waitFor();

  // As on a busy computer, the save is confirmed after the new preferences arrive, but before the list is told.
  await page.evaluate(() => {
    const later = setTimeout;
    window.setTimeout = (work, delay) => later(work, delay || 400);
  });
  await delayAnswers(page, '"preferences.get"', 300);
  await delayAnswers(page, '"preferences.updateParameter"', 550);
  await pin(page).press('Enter');
  await expect(pin(page.getByRole('region', { name: 'Pinned' }))).toBeFocused();
  await page.unrouteAll({ behavior: 'wait' });
});
