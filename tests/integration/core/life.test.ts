import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { HOUR } from '#shared/time/time.ts';
import { firstFault } from '../../support/life/judge.ts';
import { live } from '../../support/life/live.ts';
import { anyLife } from '../../support/life/steps.ts';

const LIVES = process.env.SOAK ? 400 : 8;

async function expectPredicted(life) {
  expect(firstFault(await live(life))?.message).toBeUndefined();
}

test(
  'after any changes of the source, syncs, kills and steps of the clock, a file is what the rules predict',
  { timeout: HOUR },
  () => fc.assert(fc.asyncProperty(anyLife, expectPredicted), { numRuns: LIVES }),
);

test('a download that goes on hours later learns of a new unit first', async () => {
  const download = { kind: 'download', before: 'start', daysAgo: 0, days: 1 };
  const steps = [
    { ...download, sensors: ['sea_water_temperature_1'], kill: { how: 'abandon', at: 2 } },
    { kind: 'portal-unit', unit: 'celsius' },
  ];
  await expectPredicted({ datasetId: 75, steps });
});
