import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { SeicheError } from '#shared/domain/errors.ts';
import { MINUTE } from '#shared/time/time.ts';
import { openDemoWorld, openTestCore } from '../../support/core.ts';
import { withFeatures } from '../../support/labels.ts';

const services = { api: 'http://portal.invalid/api', usage: 'http://usage.invalid' };
const BOTH = { events: true, crashes: true };
const exit = (exitCode) => ({ source: 'core-process', exitCode });

/** A core whose usage service is a list. */
function open({ status = 202, ...options } = {}) {
  const sent = [];
  const fetch = async (url, { headers, body }) => {
    sent.push({ url, headers, report: JSON.parse(body) });
    return new Response(null, { status });
  };
  return { sent, ...openTestCore({ services, fetch, ...options }) };
}

function holdTime() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
  onTestFinished(() => void vi.useRealTimers());
  return { clock: () => Date.now(), pass: (time) => vi.advanceTimersByTimeAsync(time) };
}

async function makeNoise({ call, core }) {
  await call('usage.visit', { path: '/data-console/12' });
  await call('usage.crash', exit(1));
  core.report(new TypeError('pat@example.org searched for walleye in /home/pat'));
  core.report(new SeicheError('offline', 'Expected, and so no crash.'));
}

describe('nothing is sent', () => {
  test('before opting in, not even afterward', async () => {
    const { clock, pass } = holdTime();
    const app = open({ clock });
    expect(await app.call('usage.settings')).toMatchObject({ events: false, crashes: false });
    await makeNoise(app);
    await app.call('usage.consent', BOTH);
    await pass(2 * MINUTE);
    expect(app.sent).toEqual([]);
  });

  test('after opting out, not even what was waiting', async () => {
    const { clock, pass } = holdTime();
    const app = open({ clock });
    await app.call('usage.consent', BOTH);
    await makeNoise(app);
    await app.call('usage.consent', { events: false, crashes: false });
    await pass(2 * MINUTE);
    expect(app.sent).toEqual([]);
  });

  test.each([
    ['to another address', { services: { ...services, usage: 'http://other.invalid' } }, true],
    ['with no address', { services: { api: services.api } }, false],
    ['with no Preferences page', { label: withFeatures({ preferences: false }) }, false],
  ])('%s, whatever was agreed before', async (_, options, isOffered) => {
    const { clock, pass } = holdTime();
    const first = open({ clock });
    await first.call('usage.consent', BOTH);
    const app = open({ clock, folder: first.folder, ...options });
    await makeNoise(app);
    await pass(2 * MINUTE);
    expect(app.sent).toEqual([]);
    expect((await app.call('usage.settings')) !== null).toBe(isOffered);
  });
});

test.each([
  [{ events: true }, [{ name: 'screen.platform', count: 1 }], []],
  [{ crashes: true }, [], [exit(1), expect.objectContaining({ source: 'core', kind: 'TypeError' })]],
])('%o sends that alone, with nothing personal', async (consent, events, crashes) => {
  const { clock, pass } = holdTime();
  const app = open({ clock });
  await app.call('usage.consent', consent);
  await makeNoise(app);
  await pass(1);
  expect(app.sent).toMatchObject([{ url: 'http://usage.invalid/v1/reports', report: { events, crashes } }]);
  expect(JSON.stringify(app.sent)).not.toMatch(/pat\b|walleye|home|authorization|tests\//);
});

test('a flood is one small report a minute, across a restart too', async () => {
  const { clock, pass } = holdTime();
  const first = open({ clock });
  await first.call('usage.consent', BOTH);
  await first.call('usage.crash', exit(0));
  await pass(1);
  const { call, sent } = open({ clock, folder: first.folder });
  for (let i = 0; i < 200; i++) {
    await call('usage.crash', exit(i));
    await call('usage.visit', { path: `/data-console/${i}` });
  }
  await pass(MINUTE - 10);
  expect(sent).toEqual([]);
  await pass(10 * MINUTE);
  expect(sent).toMatchObject([{ report: { events: [{ name: 'screen.platform', count: 200 }] } }]);
  expect(sent[0].report.crashes).toHaveLength(10);
});

test('a refused report is dropped, and begets no other', async () => {
  const { clock, pass } = holdTime();
  const app = open({ clock, status: 500 });
  await app.call('usage.consent', BOTH);
  await makeNoise(app);
  await pass(10 * MINUTE);
  expect(app.sent).toHaveLength(1);
  expect(await app.call('usage.settings')).toMatchObject({ lastSent: null });
});

test('a crash with free text is refused', async () => {
  const crash = { source: 'page', kind: 'Error', code: null, frames: ['/home/pat/a.js:1:1'] };
  await expect(open().call('usage.crash', crash)).rejects.toThrow(/frames/);
});

test("the demo's receiver gets an action's name, and not its input", async () => {
  const { call, portal } = await openDemoWorld({ isSimulated: true });
  await call('usage.consent', { events: true });
  await call('workspaces.save', {
    name: "Pat's",
    plot: { series: [{ platformKey: 'obs_1', name: 'a' }], period: '7d' },
  });
  const received = async () => (await fetch(`${portal.services.usage}/v1/reports`)).json();
  await expect
    .poll(received, { timeout: 10_000 })
    .toMatchObject([{ simulated: true, events: [{ name: 'workspaces.save', count: 1 }] }]);
});
