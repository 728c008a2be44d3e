import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '#shared/time/time.ts';
import { computeComparison } from '#core/features/analysis/compare/compute.ts';
import { runAnalysis } from '#core/features/analysis/runner/run.ts';
import { computeSpectrum } from '#core/features/analysis/spectrum/compute.ts';
import { drift } from '#main/demo/noise.ts';
import { openTestCore, tempFolder } from '../support/core.ts';
import { recordedGaugeReply } from '../support/gauges.ts';
import { DIRECTION, noise, noPause, redNoise, signalOf, timesOf, wave } from '../support/made-signals.ts';
import { PYTHON, pythonProblem } from '../support/python.ts';
import { lacksRecordings, NO_RECORDINGS, startReplay } from '../support/replay.ts';

const SLOW = { timeout: 5 * MINUTE };

beforeEach(({ skip }) => {
  const problem = pythonProblem('pandas', 'scipy');
  skip(problem !== null, problem);
});

async function askPeer(inputs, facts) {
  const file = join(tempFolder(), 'case.json');
  const plain = inputs.map(({ times, values }) => ({ times: [...times], values: [...values] }));
  writeFileSync(file, JSON.stringify({ ...facts, inputs: plain }));
  const { stdout } = await promisify(execFile)(PYTHON, [join(import.meta.dirname, 'signal_peer.py'), file], {
    maxBuffer: 1e8,
  });
  return JSON.parse(stdout);
}

function expectSame(ours, theirs) {
  expect(ours).toHaveLength(theirs.length);
  expect(Math.max(...ours.map((value, index) => Math.abs(value / theirs[index] - 1)))).toBeLessThan(1e-6);
}

async function expectSciPysSpectrum(first, second) {
  const ours = await computeSpectrum(first, second, noPause);
  const theirs = await askPeer(second ? [first, second] : [first], { ...ours, kind: 'spectrum' });
  expectSame(ours.periodsHours, theirs.periodsHours);
  expectSame(ours.densities, theirs.densities);
  expectSame([ours.band.low, ours.band.high], theirs.band);
  return ours;
}

async function expectSciPysComparison(first, second) {
  const { pairs, bias, rmse, r, lag, pairing } = await computeComparison(first, second, noPause);
  const theirs = await askPeer([first, second], {
    kind: 'compare',
    ...pairing,
    shifts: lag.shifts,
    isDirection: first.isDirection,
  });
  expect([pairs, lag.best.shift]).toEqual([theirs.pairs, theirs.shift]);
  expectSame([r, ...lag.correlations], [theirs.r, ...theirs.correlations]);
  if (bias !== null) expectSame([bias, rmse], [theirs.bias, theirs.rmse]);
}

/** Loses single reports, and a week in every few. */
function withGaps(times, seed) {
  const chance = noise(seed);
  return times.filter((time) => chance() < 2 && drift(seed, time, 14 * DAY) < 0.7);
}

test("the spectrum of a gappy difference is SciPy's", SLOW, async () => {
  const made = (seed, sign) => {
    const weather = redNoise(seed, 0.99);
    return signalOf(
      withGaps(timesOf(87_660, 6 * MINUTE), seed),
      (t) => 174 + sign * wave(14.2, 0.1)(t) + 0.01 * weather(),
    );
  };
  const { peaks, bridged, unused } = await expectSciPysSpectrum(made(1, 1), made(2, -1));
  expect(peaks[0].periodHours).toBeCloseTo(14.2, 1);
  expect(Math.min(bridged, unused)).toBeGreaterThan(0);
});

test('levels, daily values and directions compare as they do in SciPy', SLOW, async () => {
  const chance = noise(3);
  const level = (by) => (t) => 174 + drift(1, t - by, 9 * HOUR) + drift(2, t - by, 6 * DAY) + 0.1 * chance();
  const hourly = (seed, by) => signalOf(withGaps(timesOf(20_000), seed), level(by));
  await expectSciPysComparison(hourly(1, 0), hourly(2, 5 * HOUR));
  await expectSciPysComparison(signalOf(timesOf(800, DAY), level(2 * DAY), { isDaily: true }), hourly(2, 0));
  const wind = (seed, by) =>
    signalOf(withGaps(timesOf(700), seed), (t) => (100 * level(by)(t)) % 360, DIRECTION);
  await expectSciPysComparison(wind(1, 0), wind(2, -3 * HOUR));
});

test(
  "Seattle's recorded levels have SciPy's spectrum, with the tides as its peaks",
  SLOW,
  async ({ skip }) => {
    skip(lacksRecordings, NO_RECORDINGS);
    const rows = JSON.parse(recordedGaugeReply('water_level_9447130_30days.json.gz')).data.filter(
      ({ v }) => v !== '',
    );
    const times = rows.map(({ t }) => Date.parse(`${t}Z`));
    const { peaks } = await expectSciPysSpectrum(signalOf(times, (_, index) => Number(rows[index].v)));
    expect(
      peaks
        .slice(0, 2)
        .map(({ periodHours }) => Math.round(periodHours))
        .sort(),
    ).toEqual([12, 24]);
  },
);

test("45004's air and water have SciPy's spectrum and correlation", SLOW, async ({ skip }) => {
  skip(lacksRecordings, NO_RECORDINGS);
  const replay = await startReplay();
  onTestFinished(replay.close);
  const { call, core } = openTestCore({ apiUrl: replay.apiUrl, erddapUrl: replay.erddapUrl });
  await call('sync.now');
  const inputsOf = async (parameter, against, to) => {
    const period = { from: '2006-01-01', to, months: null };
    const request = {
      kind: 'compare',
      platformKey: 'obs_9004',
      otherKey: 'obs_9004',
      parameter,
      depth: null,
      ...period,
      options: { against: [against] },
      files: {},
    };
    return (await runAnalysis(core, request, { signal: core.signal, fetch: 'lacking' })).outcome.inputs;
  };
  // In 2008 its reports move from the hour to ten minutes before it.
  const [air, water] = await inputsOf('air-temperature', 'water-temperature', '2008-12-31');
  await expectSciPysSpectrum(air);
  expect((await expectSciPysSpectrum(water)).peaks[0].periodHours).toBeCloseTo(24, 0);
  await expectSciPysComparison(...(await inputsOf('wind-speed', 'wave-height', '2007-12-31')));
});
