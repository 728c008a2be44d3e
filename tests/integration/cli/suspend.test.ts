import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { SECOND } from '#shared/time/time.ts';
import { startDemoPortal } from '#main/demo/demo-portal.ts';
import { tempFolder } from '../../support/core.ts';
import { windowOf } from '../../support/downloads.ts';
import { resourcesIn } from '../../support/files.ts';
import { startSeiche } from '../../support/processes.ts';

// It waits out the real silence of a suspended process, so it belongs to `npm run soak`.
test.runIf(process.env.SOAK && process.platform !== 'win32')(
  'a download that is suspended during a reply holds another up for under 30 s, and ends well when resumed',
  { timeout: 120 * SECOND },
  async () => {
    const askedAt = [];
    const { services, close } = await startDemoPortal({
      clock: Date.now,
      faultFor: (url) => (windowOf(url) && askedAt.push(performance.now()) === 2 ? 'stall' : undefined),
    });
    onTestFinished(close);
    const folder = tempFolder();
    const download = (out) => {
      const started = startSeiche([
        ...'download obs_1 --parameter wind_speed --from 2025-06-01 --to 2025-08-31'.split(' '),
        ...['--api-url', services.api, '--erddap-url', services.erddap],
        ...['--data-dir', folder, '--out', join(folder, out)],
      ]);
      onTestFinished(() => void started.child.kill('SIGKILL'));
      return started;
    };

    const first = download('first');
    await vi.waitUntil(() => askedAt.length === 2, { timeout: 30 * SECOND });
    first.child.kill('SIGSTOP');
    const { code, stderr } = await download('second').ended;
    expect([code, stderr]).toEqual([0, expect.stringContaining('Waiting for another Seiche')]);
    expect(askedAt[2] - askedAt[1]).toBeLessThan(30 * SECOND);

    first.child.kill('SIGCONT');
    expect((await first.ended).code).toBe(0);
    const [[own], [other]] = ['first', 'second'].map((out) => resourcesIn(join(folder, out)));
    expect(own.hash).toBe(other.hash);
  },
);
