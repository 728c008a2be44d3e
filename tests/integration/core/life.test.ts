import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { MINUTE } from '#shared/time/time.ts';
import { firstFault } from '../../support/life/judge.ts';
import { live } from '../../support/life/live.ts';
import { anyLife } from '../../support/life/steps.ts';

/** A test keeps every core that it opened until it ends, so the soak's 400 lives come in rounds. */
const [ROUNDS, LIVES] = process.env.SOAK ? [8, 50] : [1, 8];

async function expectPredicted(life) {
  expect(firstFault(await live(life))?.message).toBeUndefined();
}

test.for(Array.from({ length: ROUNDS }, (_, round) => round * LIVES))(
  'after any changes of the source, syncs, kills and steps of the clock, a file is what the rules predict (%i)',
  { timeout: 20 * MINUTE },
  (first) => fc.assert(fc.asyncProperty(anyLife, expectPredicted), { path: String(first), numRuns: LIVES }),
);

test('a download that goes on hours later learns of a new unit first', async () => {
  const download = { kind: 'download', before: 'start', daysAgo: 0, days: 1 };
  const steps = [
    { ...download, sensors: ['sea_water_temperature_1'], kill: { how: 'abandon', at: 2 } },
    { kind: 'portal-unit', unit: 'celsius' },
  ];
  await expectPredicted({ datasetId: 75, steps });
});
