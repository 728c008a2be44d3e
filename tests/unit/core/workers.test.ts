import { join } from 'node:path';
import { threadId } from 'node:worker_threads';
import { afterEach, expect, test, vi } from 'vitest';
import { buffersIn } from '#core/base/buffers.ts';
import { tasksOfAnySize, workerTasks } from '#core/base/workers.ts';
import * as sample from '../../support/sample-worker.ts';

const SUPPORT = join(import.meta.dirname, '../../support');
const inWorker = workerTasks<typeof sample>(SUPPORT, 'sample-worker');

afterEach(() => vi.useRealTimers());

test('a task takes the buffers that are moved to it, and gives its result', async () => {
  const numbers = new Float64Array(100_000).fill(21);
  const { doubled } = await inWorker('double', [numbers], { transfer: buffersIn(numbers) });
  expect([numbers.length, doubled.length, doubled[99_999]]).toEqual([0, 100_000, 42]);
});

test('only a small task runs on the calling thread', async () => {
  const runTask = tasksOfAnySize(SUPPORT, 'sample-worker', sample);
  expect(await runTask('whichThread', [], { isSmall: true })).toBe(threadId);
  expect(await runTask('whichThread', [], { isSmall: false })).not.toBe(threadId);
});

test("an error keeps its code and message, and the task's thread goes on", async () => {
  const thread = await inWorker('whichThread', []);
  await expect(inWorker('refuse', ['No.'])).rejects.toMatchObject({
    name: 'SeicheError',
    code: 'bad-reply',
    message: 'No.',
  });
  expect(await inWorker('whichThread', [])).toBe(thread);
});

test("a file's error keeps what it takes to explain it", async () => {
  await expect(inWorker('read', [join(import.meta.dirname, 'missing')])).rejects.toMatchObject({
    code: 'ENOENT',
    syscall: 'open',
  });
});

test('a thread that dies or is cancelled fails only its own task, and a long task holds up no other', async () => {
  const stop = new AbortController();
  const spinning = inWorker('spin', [], { signal: stop.signal });
  const [crashed, next] = [inWorker('crash', []), inWorker('whichThread', [])];
  await expect(crashed).rejects.toMatchObject({ code: 'internal' });
  expect(await next).toBeGreaterThan(0);
  stop.abort(new Error('Cancelled'));
  await expect(spinning).rejects.toThrow('Cancelled');
});

test('a thread with nothing to do ends', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const thread = await inWorker('whichThread', []);
  vi.runAllTimers();
  expect(await inWorker('whichThread', [])).not.toBe(thread);
});
