import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { DAY, HOUR, MINUTE } from '#shared/time/time.ts';
import { UpdatePolicy } from '#main/shell/updates/update-policy.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const pass = (time) => vi.advanceTimersByTimeAsync(time);

function start({ newest = '2.0.0', attempt = null } = {}) {
  const world = { newest, attempt, isHeld: false, isQuiet: false, checks: [], statuses: [] };
  const installer = {
    findNewer: vi.fn(async () => {
      world.checks.push(Date.now());
      if (world.newest instanceof Error) throw world.newest;
      return world.newest;
    }),
    download: vi.fn(async (onProgress) => onProgress(0.5)),
    install: vi.fn(async () => undefined),
  };
  const policy = new UpdatePolicy({
    installer,
    runningVersion: '1.0.0',
    attempts: { last: () => world.attempt, record: (attempt) => (world.attempt = attempt) },
    jobs: { reserve: async () => !world.isHeld, release: vi.fn() },
    mayInstallAlone: () => world.isQuiet,
    onChange: () => queueMicrotask(() => world.statuses.push(policy.status)),
    log: { warn() {}, error() {} },
  });
  return { world, installer, policy };
}

const gapsOf = (times) => times.slice(1).map((time, index) => time - times[index]);

test('it checks soon after the start, then every three to six hours at uneven times', async () => {
  const { world } = start({ newest: null });
  await pass(2 * MINUTE);
  expect(world.checks).toHaveLength(1);
  await pass(3 * DAY);
  const gaps = gapsOf(world.checks);
  expect(gaps.every((gap) => gap >= 3 * HOUR - 1 && gap <= 6 * HOUR)).toBe(true);
  expect(new Set(gaps).size).toBeGreaterThan(5);
});

test('after a failure it tries again sooner, then less and less often', async () => {
  const { world, policy } = start({ newest: new Error('No network.') });
  await pass(DAY);
  expect(policy.status).toEqual({ state: 'failed', message: 'No network.' });
  expect(gapsOf(world.checks)[0]).toBeLessThanOrEqual(10 * MINUTE);
  expect(gapsOf(world.checks).at(-1)).toBeGreaterThan(2 * HOUR);
});

test('a release is downloaded once, with progress, and waits for the word', async () => {
  const { world, installer, policy } = start();
  await Promise.all([policy.check(), policy.check()]);
  await pass(DAY);
  expect(world.statuses).toContainEqual({ state: 'downloading', version: '2.0.0', fraction: 0.5 });
  expect(installer.download).toHaveBeenCalledOnce();
  expect(installer.install).not.toHaveBeenCalled();

  await Promise.all([policy.install(), policy.install()]);
  expect(installer.install).toHaveBeenCalledOnce();
});

test('a ready update outlasts a failed check, yields to a newer one, and goes when it is withdrawn', async () => {
  const { world, policy } = start();
  await policy.check();
  world.newest = new Error('No network.');
  expect(await policy.check()).toEqual({ state: 'ready', version: '2.0.0' });
  world.newest = '2.0.1';
  expect(await policy.check()).toEqual({ state: 'ready', version: '2.0.1' });
  world.newest = null;
  await policy.check();
  await expect(policy.install()).rejects.toThrow('No update is ready');
});

test('a kiosk installs in its quiet hours, and nobody does during a download job', async () => {
  const { world, installer, policy } = start();
  Object.assign(world, { isHeld: true, isQuiet: true });
  await pass(HOUR);
  await expect(policy.install()).rejects.toThrow('A download is running');
  Object.assign(world, { isHeld: false, isQuiet: false });
  await pass(HOUR);
  expect(installer.install).not.toHaveBeenCalled();

  world.isQuiet = true;
  await pass(MINUTE);
  expect(installer.install).toHaveBeenCalledOnce();
});

test('an install that did not take is reported, and a kiosk leaves it until the next night', async () => {
  const { world, installer, policy } = start({ attempt: { from: '1.0.0', to: '2.0.0', at: Date.now() } });
  expect(policy.status).toEqual({ state: 'failed', message: 'The update to 2.0.0 did not take effect.' });
  world.isQuiet = true;
  await pass(8 * HOUR);
  expect(installer.install).not.toHaveBeenCalled();
  await pass(16 * HOUR);
  expect(installer.install).toHaveBeenCalledOnce();
});

test('an install that took is not reported', () => {
  expect(start({ attempt: { from: '0.9.0', to: '1.0.0', at: Date.now() } }).policy.status.state).toBe(
    'unchecked',
  );
});
