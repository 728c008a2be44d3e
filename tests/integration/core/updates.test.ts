import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { holdingUpdates } from '#core/base/update-hold.ts';
import { openTestCore } from '../../support/core.ts';

test('an install never begins during a job, nor a job during an install, in any data folder', async () => {
  const app = openTestCore();
  const { core } = openTestCore({ lockFolder: app.core.lockFolder });
  const job = vi.fn(async () => expect(await app.call('updates.reserve')).toBe(false));

  expect(await app.call('updates.reserve')).toBe(true);
  const running = holdingUpdates(core, core.signal, job);
  await sleep(100);
  expect(job).not.toHaveBeenCalled();

  await app.call('updates.release');
  await running;
  expect(job).toHaveBeenCalledOnce();
  expect(await app.call('updates.reserve')).toBe(true);
  await app.call('updates.release');
});
