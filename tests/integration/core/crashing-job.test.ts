import { basename, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { BLANK_REQUEST } from '#shared/domain/downloads.ts';
import { startDemoPortal } from '#main/demo/demo-portal.ts';
import { NOON, openTestCore, tempFolder } from '../../support/core.ts';
import { findJob, jobWhen } from '../../support/downloads.ts';

test('a job that has crashed the core twice is paused with the reason, but not one that was quit', async () => {
  const portal = await startDemoPortal({ clock: () => NOON });
  onTestFinished(portal.close);
  let isStuck = true;
  const stuckFetch = (url, init) =>
    isStuck && url.startsWith(portal.services.erddap)
      ? new Promise((_, reject) => init.signal.addEventListener('abort', reject))
      : fetch(url, init);
  const open = (folder) => openTestCore({ services: portal.services, fetch: stuckFetch, folder });
  let app = open(tempFolder());
  const quit = async () => {
    await app.core.close();
    app = open(app.folder);
  };
  // A copy of the databases in the middle of a run is what a crash leaves.
  const crash = async () => {
    const folder = tempFolder();
    for (const database of app.core.storage.databases)
      database.prepare('VACUUM INTO ?').run(join(folder, basename(database.name)));
    await app.core.close();
    app = open(folder);
  };

  await app.call('sync.now');
  const request = { ...BLANK_REQUEST, platformKeys: ['obs_2'], from: '2025-07-01', to: '2025-07-02' };
  const { id } = await app.call('downloads.start', request);
  for (const end of [quit, quit, crash, quit, crash, crash]) {
    await jobWhen(app.call, id, ({ state, progress }) => state === 'running' && progress !== null);
    await end();
  }
  const reason = expect.stringContaining('stopped unexpectedly twice');
  expect(await findJob(app.call, id)).toMatchObject({ state: 'paused', pauseReason: reason });
  expect(app.host.notify).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ body: reason }));

  isStuck = false;
  await app.call('downloads.control', { id, action: 'resume' });
  expect(await jobWhen(app.call, id, ({ state }) => state === 'done')).not.toHaveProperty('pauseReason');
});
