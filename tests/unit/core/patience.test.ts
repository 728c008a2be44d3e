import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { DAY, MINUTE, SECOND } from '#shared/time/time.ts';
import { exchange } from '#core/base/http/exchange.ts';
import { Lease } from '#core/base/lease.ts';
import { Waits } from '#core/base/waits.ts';
import { ARCHIVE_POLICY } from '#core/clients/erddap/erddap-client.ts';
import { WindowSizer } from '#core/clients/erddap/window-sizer.ts';
import { tempFolder } from '../../support/core.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const pause = (length) => new Promise((resolve) => setTimeout(resolve, length));

function ask(fetch) {
  const { signal } = new AbortController();
  return exchange('http://archive.invalid', { fetch, service: 'archive', limits: ARCHIVE_POLICY, signal });
}

/** How a reply of `total` bytes ends when `size` of them come at each `interval`, and after how many seconds. */
async function outcomeOf({ size, interval, total = Infinity, firstByte = 0, head = 0 }) {
  const startedAt = performance.now();
  let sent = 0;
  const pull = async (stream) => {
    const part = sent === 0 && head > 0 ? head : size;
    await pause(interval);
    stream.enqueue(new Uint8Array(part));
    if ((sent += part) >= total) stream.close();
  };
  const outcome = ask(() => pause(firstByte).then(() => new Response(new ReadableStream({ pull }))))
    .then(
      () => 'whole',
      ({ message }) => message,
    )
    .then((end) => [end, (performance.now() - startedAt) / SECOND]);
  await vi.advanceTimersByTimeAsync(30 * MINUTE);
  return outcome;
}

describe('a reply', () => {
  const TOO_SLOW = "The archive's reply came too slowly to wait for.";

  test.each([
    ['a byte every 3 s', { size: 1, interval: 3 * SECOND }, 21],
    ['a byte every 3 s after a good start', { size: 1, interval: 3 * SECOND, head: 1e6 }, 24],
    ['a byte every 40 s', { size: 1, interval: 40 * SECOND }, 120],
    ['100 bytes a second without end', { size: 100, interval: SECOND }, 318],
  ])('of %s is given up', async (_, reply, seconds) => {
    expect(await outcomeOf(reply)).toEqual([TOO_SLOW, seconds]);
  });

  test.each([
    ['1 KB a second for 20 minutes', { size: 1024, interval: SECOND, total: 1200 * 1024 }],
    ['100 bytes a second for a minute', { size: 100, interval: SECOND, total: 6000 }],
    ['a first byte after 70 s', { size: 300, interval: 1, total: 3000, firstByte: 70 * SECOND }],
    ['a short head and then 40 s of thought', { size: 1e5, interval: 40 * SECOND, total: 1e5, head: 300 }],
  ])('of %s is waited for', async (_, reply) => {
    expect((await outcomeOf(reply))[0]).toBe('whole');
  });

  test('is not blamed for the time that this process was suspended', async () => {
    const [reply, signals] = [Promise.withResolvers(), []];
    const asked = ask((_, { signal }) => (signals.push(signal), reply.promise));
    const resumed = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + DAY);
    await vi.advanceTimersByTimeAsync(ARCHIVE_POLICY.firstByteTimeout);
    resumed.mockRestore();
    expect(signals[0].aborted).toBe(false);
    reply.resolve(new Response('[]'));
    expect((await asked).status).toBe(200);
  });

  test('of JSON that is labeled as HTML is data, and a page with no label is not', async () => {
    const headers = { 'content-type': 'text/html' };
    expect((await ask(async () => new Response('[1]', { headers }))).bytes.toString()).toBe('[1]');
    await expect(ask(async () => new Response(Buffer.from('\n<!DOCTYPE html>')))).rejects.toMatchObject({
      code: 'unreachable',
    });
  });

  test.each([
    ['ENOTFOUND', 'The archive cannot be reached.'],
    ['net::ERR_INTERNET_DISCONNECTED', 'The archive cannot be reached.'],
    ['net::ERR_CERT_COMMON_NAME_INVALID', 'may need a sign-in.'],
    ['CERT_NOT_YET_VALID', 'Check the date and time.'],
    ['net::ERR_PROXY_CONNECTION_FAILED', 'proxy does not answer.'],
  ])('that fails with %s is explained in words', async (code, words) => {
    const error = await ask(() => Promise.reject(new Error(code))).catch((caught) => caught);
    expect([error.message.endsWith(words), error.message.includes(code), error.networkCause]).toEqual([
      true,
      false,
      code,
    ]);
  });
});

describe('a lease', () => {
  /** The seconds that pass before `waiter` gets it, or null if it has not after two minutes. */
  function secondsUntilTaken(waiter) {
    for (let seconds = 0; seconds < 120; seconds++) {
      if (waiter.isFree()) return seconds;
      vi.advanceTimersByTime(SECOND);
    }
    return null;
  }

  test('stays with a holder that is running, even if the clock jumps', () => {
    const folder = tempFolder();
    const [{ lost, release }, waiter] = [new Lease(folder, 'a').tryTake(), new Lease(folder, 'a')];
    expect(secondsUntilTaken(waiter)).toBeNull();
    vi.setSystemTime(Date.now() + DAY);
    expect([secondsUntilTaken(waiter), lost.aborted]).toEqual([null, false]);
    release();
    expect(secondsUntilTaken(waiter)).toBe(0);
  });

  test('passes from a suspended holder, which learns of it when resumed and waits like any other', () => {
    const folder = tempFolder();
    const [holder, waiter] = [new Lease(folder, 'a'), new Lease(folder, 'a')];
    const suspended = vi.spyOn(globalThis, 'setInterval').mockReturnValueOnce({ unref() {} });
    const { lost, release } = holder.tryTake();
    const [[resume]] = suspended.mock.calls;
    suspended.mockRestore();
    expect(secondsUntilTaken(waiter)).toBeOneOf([16, 17]);

    const next = waiter.tryTake();
    resume();
    release();
    expect([lost.aborted, secondsUntilTaken(holder)]).toEqual([true, null]);
    next.release();
  });
});

test('a wait is told once it has lasted, and until it ends', () => {
  const onChange = vi.fn();
  const waits = new Waits(onChange);
  waits.begin('Brief')();
  const ends = [waits.begin('Long'), waits.begin('Long')];
  expect(waits.reasons()).toEqual([]);
  vi.advanceTimersByTime(2 * SECOND);
  expect(waits.reasons()).toEqual(['Long']);
  for (const end of ends) end();
  expect([waits.reasons(), onChange.mock.calls.length]).toEqual([[], 4]);
});

test('twenty years from a server that fails windows over 15 days cost only a few failures', () => {
  const sizer = new WindowSizer();
  let failures = 0;
  for (let fetched = 0; fetched < 7305 * DAY;) {
    const { length } = sizer;
    if (length > 15 * DAY) failures += Number(sizer.shrink(length));
    else {
      sizer.answered(length, 1000);
      fetched += length;
    }
  }
  expect(failures).toBe(5);
});
