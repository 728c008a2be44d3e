import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { MINUTE } from '#shared/time/time.ts';
import { firstFault } from '../../support/life/judge.ts';
import { live } from '../../support/life/live.ts';
import { anyLife } from '../../support/life/steps.ts';

const LIVES = process.env.SOAK ? 400 : 8;

async function expectPredicted(life) {
  expect(firstFault(await live(life))?.message).toBeUndefined();
}

test(
  'after any changes of the source, syncs, kills and steps of the clock, a file is what the rules predict',
  { timeout: 20 * MINUTE },
  () => fc.assert(fc.asyncProperty(anyLife, expectPredicted), { numRuns: LIVES }),
);
