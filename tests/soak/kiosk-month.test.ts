// A month alone, accelerated.
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { frameTimeAt } from '#shared/domain/forecast.ts';
import { chooseTour } from '#shared/domain/kiosk-tour.ts';
import { DEFAULT_KIOSK_SETTINGS } from '#shared/domain/kiosk.ts';
import { DAY, HOUR, MINUTE, SECOND } from '#shared/time/time.ts';
import { FORECAST_POLICY } from '#core/features/forecast/forecasts.ts';
import { StorageCap } from '#core/features/kiosk/storage-cap.ts';
import { fetchToured } from '#core/features/kiosk/toured.ts';
import { prepareRound } from '#core/features/stories/prepare-round.ts';
import { NOON, openDemoWorld } from '../support/core.ts';
import { bytesUnder, expectLevel, SCALE, WARM_UP } from './level.ts';

const DAYS = Math.ceil(30 * SCALE);
/** A kiosk syncs every five minutes. SOAK_SYNC_MINUTES=5 does too, and takes twelve times as long. */
const SYNC_STEP = Number(process.env.SOAK_SYNC_MINUTES ?? 60) * MINUTE;
const timeout = 3 * HOUR;

/**
 * Far below any cap that staff can set, so that a month is enough to press on each. The library's leaves room for
 * what is never trimmed: the catalog, the tour's days and the lake's daily records.
 */
const CAPS = { library: 3_500_000, forecasts: 1_000_000, journalsAndLogs: 8_000_000 };
const OUTAGES = ['server-error', 'web-page', 'cut-abruptly', 'empty', 'forbidden'];

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

/** Three hours of every day, and the whole of each tenth day. */
function outageAt(elapsed) {
  const day = Math.floor(elapsed / DAY);
  const isDown = day % 10 === 7 || (elapsed % DAY >= 6 * HOUR && elapsed % DAY < 9 * HOUR);
  return isDown ? OUTAGES[day % OUTAGES.length] : undefined;
}

test(
  `${DAYS} days of syncs with outages leave memory level and the disk under its cap`,
  { timeout },
  async () => {
    const { core, world, events, folder, call, dispatch } = await openDemoWorld({
      isKiosk: true,
      withArchive: true,
      sources: ['glerl', 'glerlHistory'],
      forecastPolicy: { ...FORECAST_POLICY, cacheBytes: CAPS.forecasts },
    });
    core.storage.observations.isForKiosk = true;
    const cap = new StorageCap(core);
    await core.syncer.sync({ force: false });
    const reporting = chooseTour(await call('platforms.list'), DEFAULT_KIOSK_SETTINGS).stops;
    const toured = reporting.splice(0, 3).map(({ platformKey }) => platformKey);
    const measure = async () => {
      collectGarbage();
      // Buffers are freed a moment after their owners.
      await new Promise((resolve) => setTimeout(resolve, SECOND));
      collectGarbage();
      const { heapUsed, external, rss } = process.memoryUsage();
      return { "The core's heap and buffers": heapUsed + external, "The core's process": rss };
    };

    const seen = { syncs: 0, failures: 0, trims: 0, mostBytes: 0 };
    let warm;
    for (let elapsed = 0; elapsed <= DAYS * DAY; elapsed += SYNC_STEP) {
      world.now = NOON + elapsed;
      world.fault = outageAt(elapsed);
      const { failures } = await core.syncer.sync({ force: false });
      seen.syncs++;
      if (failures.length > 0) seen.failures++;
      else await fetchToured(core, { ...DEFAULT_KIOSK_SETTINGS, platformKeys: toured }, 'glos');
      await prepareRound(core, { ...DEFAULT_KIOSK_SETTINGS, lake: 'erie' });

      if (elapsed % (6 * HOUR) === 0)
        await dispatch('forecast.frame', {
          field: 'temperature',
          lake: 'erie',
          time: frameTimeAt(world.now),
        });
      if (elapsed % DAY === 0) {
        const { platformKey } = reporting[(elapsed / DAY) % reporting.length];
        await dispatch('observations.fetch', { platformKey, period: '30d' });
      }
      const before = core.storage.holdings.fileBytes();
      await cap.enforce(CAPS.library);
      if (core.storage.holdings.fileBytes() < before) seen.trims++;
      seen.mostBytes = Math.max(seen.mostBytes, bytesUnder(folder));

      // The test's own records would count as growth.
      world.requests.length = events.length = 0;
      if (elapsed >= DAYS * DAY * WARM_UP) warm ??= await measure();
    }

    expectLevel(warm, await measure());
    const forecasts = bytesUnder(join(folder, 'forecasts'));
    console.log({ ...seen, library: core.storage.holdings.fileBytes(), forecasts });
    expect(seen.failures).toBeGreaterThan(0);
    if (SCALE >= 1) expect(seen.trims).toBeGreaterThan(0);
    expect(core.storage.holdings.fileBytes()).toBeLessThanOrEqual(CAPS.library);
    expect(forecasts).toBeLessThanOrEqual(CAPS.forecasts);
    expect(seen.mostBytes).toBeLessThanOrEqual(CAPS.library + CAPS.forecasts + CAPS.journalsAndLogs);
    expect(await call('sync.status')).toMatchObject({ syncedAt: world.now, failures: [] });
    expect(await call('stories.read', { lake: 'erie' })).toMatchObject({ ice: {}, storm: {}, layers: {} });
    for (const platformKey of toured) {
      const series = await call('observations.read', { platformKey, period: '24h' });
      expect(Math.max(...series.map(({ times }) => times.at(-1) - times[0] || 0))).toBeGreaterThan(20 * HOUR);
    }
  },
);
