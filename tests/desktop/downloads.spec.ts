import { join } from 'node:path';
import { expect } from '@playwright/test';
import { lacksRecordings, NO_RECORDINGS, replayFlags, startReplay } from '../support/replay.ts';
import { test } from './fixtures.ts';

test.skip(lacksRecordings, NO_RECORDINGS);

/** Records what the app asks of the system, none of which a test can see on a bare display. */
function spyOnSystem(app, folder) {
  return app.evaluate(({ BrowserWindow, dialog, Notification, powerSaveBlocker, shell }, chosen) => {
    const seen = (globalThis.seen = { progress: [], notices: [], awake: 0 });
    BrowserWindow.getAllWindows()[0].setProgressBar = (fraction) => seen.progress.push(fraction);
    Notification.prototype.show = function () {
      seen.notices.push(`${this.title}. ${this.body}`);
    };
    powerSaveBlocker.start = () => ++seen.awake;
    powerSaveBlocker.stop = () => (seen.awake = 0);
    shell.showItemInFolder = (path) => (seen.revealed = path);
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [chosen] });
  }, folder);
}
const seenBy = (app) => app.evaluate(() => globalThis.seen);

test('a download outlives a quit, a killed core and a ban, and the system follows it', async ({
  launch,
  folder,
}) => {
  let [requests, mode] = [0, 'hold'];
  const replay = await startReplay({
    intercept: ({ url }) => {
      if (!url.pathname.includes('tabledap') || ++requests < 5 || mode === 'serve') return undefined;
      return mode === 'hold'
        ? false
        : { status: 403, headers: {}, body: 'You are on the request blacklist.' };
    },
  });
  const out = join(folder, 'out');

  const first = await launch([...replayFlags(replay), '--open', '/data-console/9004']);
  await spyOnSystem(first.app, out);
  await first.page.getByRole('button', { name: 'Bulk download' }).click();
  await first.page.getByRole('button', { name: 'Change' }).click();
  await expect(first.page.getByLabel('Folder')).toHaveValue(out);
  await first.page.getByRole('button', { name: 'Copy' }).click();
  await expect
    .poll(() => first.app.evaluate(({ clipboard }) => clipboard.readText()))
    .toMatch(/^seiche download 45004 /);
  await first.page.getByRole('button', { name: 'Start download' }).click();
  await expect.poll(() => requests).toBe(5);
  expect(await seenBy(first.app)).toMatchObject({ awake: 1, progress: expect.arrayContaining([0]) });
  await first.app.close();

  const { app, page } = await launch([...replayFlags(replay), '--open', '/downloads']);
  await expect.poll(() => requests).toBe(6);
  await spyOnSystem(app, out);
  mode = 'ban';
  process.kill(
    await app.evaluate(({ app }) => app.getAppMetrics().find(({ name }) => name === 'Seiche core').pid),
    'SIGKILL',
  );
  await expect(page.getByText('Downloads are stopped.').first()).toBeVisible();
  expect(requests).toBe(7);

  mode = 'serve';
  await page.getByRole('button', { name: 'Go on' }).click();
  await expect(page.getByRole('article')).toContainText(/Done.*1,347,353 values in 1 file/);
  await page.getByRole('button', { name: 'Show in folder' }).click();
  await expect
    .poll(() => seenBy(app))
    .toMatchObject({
      awake: 0,
      revealed: expect.stringMatching(/45004_obs_9004_2002-04-02_2023-.*\.csv$/),
      notices: [
        expect.stringMatching(/^Download stopped/),
        'Download finished. East Superior: 1,347,353 values in 1 file.',
      ],
    });
  const { progress } = await seenBy(app);
  expect([progress.some((fraction) => fraction > 0.2 && fraction < 1), progress.at(-1)]).toEqual([true, -1]);
  await replay.close();
});
