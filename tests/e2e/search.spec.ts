import { expect } from '@playwright/test';
import { test } from './fixtures.ts';

test('search goes from the keyboard to a result, filters its page, and keeps text as text', async ({
  page,
  open,
}) => {
  await open('about');
  await expect(page.getByRole('button', { name: /^Synced/ })).toBeVisible();
  const box = page.getByRole('combobox', { name: 'Search', exact: true });
  const type = async (text) => {
    await page.keyboard.press('ControlOrMeta+k');
    await page.keyboard.type(text);
  };

  await test.step('until Enter, only the library is asked', async () => {
    const calls = [];
    page.on('request', (request) => calls.push(request.postData() ?? ''));
    await page.clock.install();
    await type('erie');
    await expect(page.getByRole('option', { name: /^Erie Pennsylvania/ })).toBeVisible();
    await page.clock.runFor(5000);
    await page.keyboard.press('ArrowDown');
    const chosen = page.getByRole('option', { name: /^Erie Pennsylvania/, selected: true });
    await expect(box).toHaveAttribute('aria-activedescendant', await chosen.getAttribute('id'));
    const asked = calls.filter((body) => body.includes('erie'));
    expect(new Set(asked.map((body) => JSON.parse(body).name))).toEqual(new Set(['search.library']));
  });

  await test.step('the results page and its filters', async () => {
    await page.keyboard.press('ArrowUp');
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL(/search\?query=erie$/);
    const sections = page.getByRole('main').getByRole('heading', { level: 2 });
    await expect(sections).toContainText(['Conditions near Erie', 'Location', 'Platforms', 'Data']);
    const water = page.getByRole('link', { name: /^Water[a-z ]* [\d.]+ °C .*Lake Erie \d+ km [NESW]+ · / });
    await expect(water).toHaveAttribute('href', /data-console\/[^/]+\/parameter\/\w+$/);
    for (const [filter, link] of [
      ['Platforms', /lakes\/erie$/],
      ['Location', /map\?coords=-80.085,42.129,9.5&town=-80.085,42.129,Erie,\+Pennsylvania$/],
      ['Data', /data-console-datasets\/.+/],
    ]) {
      await page.getByRole('radio', { name: filter }).click();
      await expect(sections).toHaveText([filter]);
      await expect(page.getByRole('main').getByRole('link').first()).toHaveAttribute('href', link);
    }
    const datasets = page.getByRole('main').getByRole('listitem');
    await expect(datasets).toHaveCount(5);
    await page.getByRole('button', { name: 'Show more' }).click();
    await expect(datasets.nth(5)).toBeVisible();
  });

  await test.step('hostile text', async () => {
    const text = '<img src=x onerror=alert(1)> "OR* ../&#';
    await type(text);
    await page.keyboard.press('Enter');
    await expect(page.getByText(`Results for “${text}”`)).toBeVisible();
    await expect(page.getByRole('heading', { name: 'No results' })).toBeVisible();
  });

  await test.step('on a phone, an icon opens the box', async () => {
    await page.setViewportSize({ width: 360, height: 700 });
    await page.getByRole('button', { name: 'Search', exact: true }).click();
    await page.keyboard.type('sims01');
    await page.getByRole('option', { name: /SIM-S01/ }).click();
    await expect(page).toHaveURL(/data-console\/1$/);
    await expect(box).toBeHidden();
  });
});
