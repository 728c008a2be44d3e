import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { receiveParts, sendParts } from '#core/base/relay.ts';

function counter(last, ending = () => undefined) {
  const state = { made: 0, isClosed: false, task: null };
  async function* parts() {
    try {
      while (state.made < last) yield new Float64Array(1000).fill(++state.made);
      await ending();
    } finally {
      state.isClosed = true;
    }
  }
  return { state, start: (port) => (state.task = sendParts(port, parts()).then(() => 'done')) };
}

test('every part is used in order before the result comes, and the sender keeps only a little ahead', async () => {
  const { state, start } = counter(20);
  const [used, leads] = [[], []];
  const result = await receiveParts(start, async (part) => {
    await setImmediate();
    leads.push(state.made - used.length);
    used.push(part[999]);
  });
  expect([result, Math.max(...leads)]).toEqual(['done', 3]);
  expect(used).toEqual(Array.from({ length: 20 }, (_, index) => index + 1));
});

test('a receiver that fails stops the sender', async () => {
  const { state, start } = counter(Infinity);
  await expect(receiveParts(start, () => Promise.reject(new Error('Full')))).rejects.toThrow('Full');
  await state.task;
  expect(state).toMatchObject({ made: 3, isClosed: true });
});

test("a sender's failure waits for the part that is in use", async () => {
  const [begun, steps] = [Promise.withResolvers(), []];
  const { state, start } = counter(1, () => begun.promise.then(() => Promise.reject(new Error('Cut'))));
  await receiveParts(start, async () => {
    begun.resolve();
    await state.task.catch(() => setImmediate());
    steps.push('used');
  }).catch(({ message }) => steps.push(message));
  expect(steps).toEqual(['used', 'Cut']);
});
