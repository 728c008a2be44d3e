import { expect, onTestFinished, test, vi } from 'vitest';
import { prepareRecords } from '#core/features/stories/kept-stories.ts';
import { createErrands } from '#core/features/place/errands.ts';
import { readOutlook, visitPlace } from '#core/features/place/outlook.ts';
import { openCore } from '#core/app/core.ts';
import { readSettings } from '#main/cli/settings.ts';
import { startCore } from '#main/launch/start-core.ts';
import { tempFolder } from '../../support/core.ts';

const CLEVELAND = { longitude: -81.69, latitude: 41.5 };

test.for([
  ['--demo', { demo: true }, ['127.0.0.1']],
  ['--api-url', { apiUrl: 'http://127.0.0.1:1/api' }, ['127.0.0.1']],
  ['--offline', { offline: true }, []],
])('with %s, a place, its warnings and its stories ask no other computer', async ([, flags, hosts]) => {
  // It sends nothing, and it also stands in for the global one, which no request may go around it to.
  const fetch = vi.fn(async () => new Response('{}', { status: 400 }));
  vi.stubGlobal('fetch', fetch);
  onTestFinished(() => void vi.unstubAllGlobals());
  const core = await startCore(openCore, await readSettings({ ...flags, dataDir: tempFolder() }), {
    fetch,
    emit() {},
  });
  onTestFinished(core.close);
  await core.syncer.sync({ force: false }).catch(core.report);
  await visitPlace(core, createErrands(core), CLEVELAND, readOutlook, 10_000);
  await core.warnings.list({ at: CLEVELAND });
  await prepareRecords(core, 'erie');
  expect([...new Set(fetch.mock.calls.map(([url]) => new URL(url).hostname))]).toEqual(hosts);
});
