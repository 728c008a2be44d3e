import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { backoffDelay } from '#core/base/backoff.ts';
import { openLog } from '#core/base/log.ts';
import { NOON, tempFolder } from '../../support/core.ts';

test('the log stays under its cap and keeps the newest entries, one to a line', () => {
  const folder = tempFolder();
  const log = openLog(folder, () => NOON, 1000);
  for (let i = 0; i < 500; i++) log.warn(`entry ${i}\nsecond line`);

  const logs = join(folder, 'logs');
  expect(readdirSync(logs).map((name) => statSync(join(logs, name)).size <= 1000)).toEqual([true, true]);
  expect(readFileSync(join(logs, 'seiche.log'), 'utf8')).toMatch(
    /2026-07-15T12:00:00Z WARN entry 499 \| second line\n$/,
  );
});

test('a log that cannot be written is no error', () => {
  const folder = tempFolder();
  writeFileSync(join(folder, 'logs'), '');
  expect(() => openLog(folder, Date.now).error('lost')).not.toThrow();
});

test('back-off doubles up to its limit, with jitter', async () => {
  const policy = { first: 100, longest: 1000 };
  await fc.assert(
    fc.property(fc.integer({ min: 1, max: 2000 }), (failures) => {
      const ceiling = [100, 200, 400, 800][failures - 1] ?? 1000;
      expect(backoffDelay(failures, policy)).toSatisfy((delay) => delay >= ceiling / 2 && delay <= ceiling);
    }),
  );
  expect(backoffDelay(3, policy)).not.toBe(backoffDelay(3, policy));
});
