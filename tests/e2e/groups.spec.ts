import { expect } from '@playwright/test';
import { PNG } from 'pngjs';
import { groupSettingsRoute } from '#shared/domain/routes.ts';
import { callServed } from '../support/processes.ts';
import { chooseFromAccountMenu, signIn } from '../support/sign-in.ts';
import { test } from './fixtures.ts';

const NAME = '<i>Pier</i> "Watch"';
const DESCRIPTION = `<img src=x onerror="window.isHacked=true"> &amp; '; DROP TABLE ../`;

test('a group is created, joined, managed and handed over', async ({ page, open }) => {
  const button = (name, scope = page) => scope.getByRole('button', { name, exact: true });
  const follow = (name) => page.getByRole('main').getByRole('link', { name, exact: true }).click();
  const members = page.getByRole('list', { name: 'Members', exact: true });
  const role = members.getByLabel('Role of Demo Educator');
  const switchTo = async (login) => {
    await chooseFromAccountMenu(page, /^Sign out$/);
    await expect(page.getByText('You must be a member of this organization')).toBeVisible();
    await button('Request to Join').click();
    await signIn(page, login);
  };

  await open('data-console/groups/new');
  await signIn(page, 'researcher');
  await button('Next').click();
  await expect(page.getByText('Group description is required')).toBeVisible();
  await page.getByLabel('Group name').fill(NAME);
  await page.getByLabel('Group description').fill(DESCRIPTION);
  await page.getByLabel('Images', { exact: true }).setInputFiles([
    { name: 'notes.png', mimeType: 'image/png', buffer: Buffer.from('<script>') },
    { name: 'wide.png', mimeType: 'image/png', buffer: PNG.sync.write(new PNG({ width: 3200, height: 8 })) },
  ]);
  await expect(page.getByText('notes.png is not a JPEG, PNG, GIF or WebP image.')).toBeVisible();
  await button('Next').click();
  await button('Submit').click();
  await expect(page.getByText(/has been requested.*within 48 hours/)).toBeVisible();
  await follow('Open Group');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(NAME);
  await expect(page.getByRole('tabpanel')).toContainText(DESCRIPTION);
  await expect(page.getByAltText('Image 1 of 1')).toHaveJSProperty('naturalWidth', 1600);
  await page.getByRole('tab', { name: 'Members' }).click();

  await switchTo('educator');
  await expect(page.getByText('Request Sent', { exact: true })).toBeVisible();
  await expect(page.getByRole('img', { name: `Your request to join ${NAME} is pending` })).toBeVisible();

  await switchTo('researcher');
  await button('Notifications, 1 new').click();
  await button('Accept Demo Educator', page.getByRole('dialog', { name: 'Notifications' })).click();
  await expect(page.getByText('No new alerts')).toBeVisible();
  await page.keyboard.press('Escape');
  await follow('Settings');
  await expect(button('Verification Requested')).toBeDisabled();
  await page.getByRole('tab', { name: 'Members' }).click();
  await role.selectOption('Contributor');
  await button('Remove Demo Educator').click();
  await button('Remove Member').click();
  await button('Recover Demo Educator').click();
  await expect(role).toHaveValue('contributor');

  await button('Leave').click();
  await expect(button('Hand Over and Leave')).toBeDisabled();
  await page.getByRole('radio', { name: 'Demo Educator' }).check();
  await button('Hand Over and Leave').click();
  await expect(page.getByRole('heading', { name: 'My Groups' })).toBeVisible();
  await page.goBack();
  await expect(page.getByText('You are not authorized to view this page.')).toBeVisible();

  await page.goBack();
  await switchTo('educator');
  await expect(page.getByRole('img', { name: `You are an admin of ${NAME}` })).toHaveText('Admin');
  await expect(members.getByRole('listitem')).toHaveText(/Demo Educator \(you\).*Admin/);
  await expect(button('Recover Demo Researcher')).toBeVisible();
  expect(await page.evaluate(() => window.isHacked)).toBeUndefined();
});

test.describe(() => {
  // With the page's policy off, only the sanitizing keeps the portal's script from running.
  test.use({ bypassCSP: true });

  test('a description keeps its links, pictures and formatting, edited or not', async ({ page, open }) => {
    const url = await open('data-console/groups/new');
    await signIn(page, 'researcher');
    const { groupId } = await callServed(url, 'groups.create', {
      name: 'Pier',
      description: 'Gulls',
      url: '',
    });
    const [start, end] = [
      '<h3 style="text-align: center">Gulls</h3><p>See <a href="https://example.org/" rel="noopener">our <b>counts</b></a>',
      '<img src="x" onerror="window.isHacked=true"><font color="red">.</font></p><ul><li>Terns',
    ];
    const html = `${start}${end}</UL>\n`;
    await callServed(url, 'groups.update', { groupId, name: 'Pier', html });
    await page.goto(url + groupSettingsRoute(groupId).slice(1));
    const save = async (name) => {
      await page.getByLabel('Group name').fill(name);
      await page.getByRole('button', { name: 'Save Changes' }).click();
      await expect(page.getByRole('main').getByRole('link', { name })).toBeVisible();
      return (await callServed(url, 'groups.list')).find(({ id }) => id === groupId).html;
    };
    expect(await save('Untouched')).toBe(html);

    const box = page.getByRole('textbox', { name: 'Group description' });
    await expect(box).toContainText('See our counts[picture].');
    await box.press('ControlOrMeta+End');
    await page.keyboard.type(' <3\nDucks');
    expect(await save('Edited')).toBe(`${start}${end} &lt;3</li><li>Ducks</li></ul>\n`);
    expect(await page.evaluate(() => window.isHacked)).toBeUndefined();
  });
});
