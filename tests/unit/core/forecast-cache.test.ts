import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { HOUR, SECOND } from '#shared/time/time.ts';
import { emptyLayer, LAKE_BOXES, latticeOver } from '#core/features/forecast/lattice.ts';
import { PatchCache } from '#core/features/forecast/patch-cache.ts';
import { decodePatch, encodePatch } from '#core/features/forecast/patch.ts';
import { NOON, SILENT_LOG, tempFolder } from '../../support/core.ts';

const lake = 'st-clair';
const keyOf = (frame) => ({ field: 'wind', lake, time: NOON + frame * 2 * HOUR });
const lattice = latticeOver(LAKE_BOXES[lake], 'wind');

function patchOf(cells = [1.5, NaN, 3], hasFlow = false) {
  const layer = (shift) => emptyLayer(lattice).map((_, cell) => cells[(cell + shift) % cells.length]);
  const grid = { ...lattice, values: layer(0), flow: hasFlow ? { u: layer(1), v: layer(2) } : null };
  return { lake, source: 'geomet', run: NOON, savedAt: NOON, grid };
}

function openCache(options = {}) {
  let now = NOON;
  const settings = {
    folder: tempFolder(),
    maxBytes: 1e9,
    log: SILENT_LOG,
    clock: () => (now += SECOND),
    ...options,
  };
  return { cache: new PatchCache(settings), ...settings };
}

test('a patch comes back exactly', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.float(), { minLength: 1 }), fc.boolean(), async (cells, hasFlow) => {
      const patch = patchOf(cells, hasFlow);
      expect(await decodePatch(await encodePatch(patch), keyOf(0))).toEqual(patch);
    }),
  );
});

test('a cut or changed patch never gives other values', async () => {
  const whole = await encodePatch(patchOf());
  await fc.assert(
    fc.asyncProperty(fc.nat(whole.length - 1), fc.nat(255), async (at, byte) => {
      await expect(decodePatch(whole.subarray(0, at), keyOf(0))).rejects.toThrow();
      const changed = await decodePatch(Buffer.from(whole.with(at, byte)), keyOf(0)).catch(() => null);
      expect([null, patchOf()]).toContainEqual(changed);
    }),
  );
});

test('a patch on another lattice is refused', async () => {
  const bytes = await encodePatch(patchOf());
  await expect(decodePatch(bytes, { ...keyOf(0), field: 'current' })).rejects.toThrow(/another lattice/);
});

test('the folder stays under its cap, and keeps what was used last', async () => {
  const size = (await encodePatch(patchOf())).length;
  const steps = fc.array(fc.tuple(fc.constantFrom('read', 'write', 'write'), fc.nat(7)), {
    size: 'medium',
    maxLength: 25,
  });
  await fc.assert(
    fc.asyncProperty(steps, async (steps) => {
      const { cache, folder, maxBytes } = openCache({ maxBytes: 4.5 * size });
      let kept = [];
      for (const [action, frame] of steps) {
        const isHeld = action === 'write' || kept.includes(frame);
        if (action === 'write') await cache.write(keyOf(frame), patchOf());
        else expect((await cache.read(keyOf(frame))) !== null).toBe(isHeld);
        if (isHeld) kept = [frame, ...kept.filter((other) => other !== frame)].slice(0, 4);
      }
      expect((await cache.times('wind', [lake])).sort()).toEqual(
        kept.map((frame) => keyOf(frame).time).sort(),
      );
      const sizes = readdirSync(folder).map((name) => statSync(join(folder, name)).size);
      expect(sizes.reduce((a, b) => a + b, 0)).toBeLessThanOrEqual(maxBytes);
    }),
    { numRuns: 25 },
  );
});

test('two caches can write the same patch to one folder at once', async () => {
  const { cache, folder } = openCache();
  const caches = [cache, openCache({ folder }).cache];
  await Promise.all(caches.map((each) => each.write(keyOf(0), patchOf())));
  expect([await cache.read(keyOf(0)), readdirSync(folder).length]).toEqual([patchOf(), 1]);
});

test('a folder that cannot be written is logged, and reads as empty', async () => {
  const folder = join(tempFolder(), 'forecasts');
  writeFileSync(folder, '');
  const { cache, log } = openCache({ folder, log: { warn: vi.fn() } });
  await cache.write(keyOf(0), patchOf());
  expect(log.warn).toHaveBeenCalledWith('Cannot save a forecast: a file is in the way.');
  expect([await cache.read(keyOf(0)), await cache.times('wind', [lake])]).toEqual([null, []]);
});
