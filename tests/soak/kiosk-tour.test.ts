// The exhibit's tour, accelerated, in Chromium through `seiche serve`.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DEFAULT_KIOSK_SETTINGS, KIOSK_LIMITS } from '#shared/domain/kiosk/settings.ts';
import { formatBytes } from '#shared/text/text.ts';
import { HOUR, MINUTE, SECOND } from '#shared/time/time.ts';
import { KioskFile } from '#core/features/kiosk/settings-file.ts';
import { findBrowser } from '../../scripts/lib/find-browser.ts';
import { tempFolder } from '../support/core.ts';
import { callServed, serve } from '../support/processes.ts';
import { watchErrors } from '../support/screen.ts';
import { bytesUnder, expectLevel, SCALE, WARM_UP } from '../support/soak.ts';

const STOPS = Math.ceil(500 * SCALE);
const STOPS_A_SAMPLE = Math.ceil(STOPS / 10);
/** Even a shortened tour must have shown every kind of stop before its memory counts as warm. */
const WARM_STOPS = Math.max(20, STOPS * WARM_UP);

/** Without the pages of programs and libraries, which processes share and the system drops at will. */
function ownBytes(pid) {
  const sizes = readFileSync(`/proc/${pid}/status`, 'utf8').matchAll(
    /^(?:RssAnon|RssShmem|VmSwap):\s+(\d+)/gm,
  );
  return sizes.reduce((sum, [, kilobytes]) => sum + kilobytes * 1024, 0);
}

/**
 * While Playwright listens to the network, Chromium keeps up to 200 MB of replies for it, which would count as
 * the page's. Playwright has no public way to stop listening.
 */
async function stopKeepingReplies(page) {
  const sessions = page._connection.toImpl(page).delegate._networkManager._sessions.keys();
  await Promise.all(sessions.map((session) => session.send('Network.disable')));
}

test(`${STOPS} tour stops leave memory level`, { timeout: 3 * HOUR }, async ({ skip }) => {
  skip(process.platform !== 'linux', "It reads each process's memory from /proc.");
  const found = findBrowser();
  skip('problem' in found, found.problem);
  const folder = tempFolder();
  const home = { name: 'Cleveland', latitude: 41.51, longitude: -81.69 };
  new KioskFile(join(folder, 'demo'), console).update({ settings: { ...DEFAULT_KIOSK_SETTINGS, home } });
  // V8 may enlarge its young generation by 90 MB at any moment, which would read as a leak.
  const server = await serve(['serve', '--kiosk', '--demo', '--data-dir', folder], {
    NODE_OPTIONS: '--max-semi-space-size=16',
  });
  onTestFinished(server.stop);
  const isPrepared = async () =>
    Object.values(await callServed(server.url, 'stories.read', { lake: 'erie' })).every(Boolean);
  await vi.waitUntil(isPrepared, { timeout: 5 * MINUTE, interval: SECOND });
  const browser = await chromium.launch({
    executablePath: found.path,
    args: ['--enable-unsafe-swiftshader'],
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 640, height: 360 } });
  page.setDefaultTimeout(2 * MINUTE);
  const errors = watchErrors(page);
  const [ofPage, ofBrowser] = [
    await page.context().newCDPSession(page),
    await browser.newBrowserCDPSession(),
  ];
  const measure = async (count) => {
    await ofPage.send('HeapProfiler.collectGarbage');
    const { usedSize, embedderHeapUsedSize, backingStorageSize } = await ofPage.send('Runtime.getHeapUsage');
    const { processInfo } = await ofBrowser.send('SystemInfo.getProcessInfo');
    const sizes = [...processInfo, { type: 'core', id: server.child.pid }].map(({ type, id }) => ({
      type,
      bytes: ownBytes(id),
    }));
    console.log(`Stop ${count}:`, sizes.map(({ type, bytes }) => `${type} ${formatBytes(bytes)}`).join(', '));
    return {
      "The page's heap, DOM and buffers": usedSize + embedderHeapUsedSize + backingStorageSize,
      'All processes': sizes.reduce((sum, { bytes }) => sum + bytes, 0),
    };
  };

  // Paused, the page draws one frame for each jump of its clock, and not all that software can manage.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + MINUTE);
  await page.goto(server.url);
  const tickUntil = (jump, isDone) =>
    vi.waitUntil(async () => {
      await page.clock.fastForward(jump);
      return isDone();
    }, 2 * MINUTE);
  const stop = () => page.getByRole('main').getAttribute('data-kiosk-stop');
  await tickUntil(100, () => page.getByText(/Updated/).count());
  await stopKeepingReplies(page);
  const visited = new Set();
  let warm, latest;
  for (let count = 1; count <= STOPS; count++) {
    const last = await stop();
    visited.add(last);
    await tickUntil(DEFAULT_KIOSK_SETTINGS.stopSeconds * SECOND, async () => (await stop()) !== last);
    // The flight, the trend and the forecast, or a replay.
    for (let frame = 0; frame < 3; frame++) await page.clock.fastForward(2 * SECOND);
    if (count % STOPS_A_SAMPLE !== 0 && count < STOPS) continue;
    latest = await measure(count);
    if (count >= WARM_STOPS) warm ??= latest;
  }

  expectLevel(warm, latest);
  expect(visited.size).toBeGreaterThan(Math.min(STOPS / 3, 10));
  for (const story of ['outlook', 'ice:erie', 'level:erie', 'storm:erie', 'layers:erie'])
    expect(visited).toContain(story);
  expect(errors).toEqual([]);
  expect(bytesUnder(folder)).toBeLessThan(KIOSK_LIMITS.storageMegabytes.min * 1_000_000);
});
