import { HOUR } from '#shared/time/time.ts';

/** An analysis's input from `[time, value]` rows, for tests that need no library. */
export function inputOf(rows, facts = {}) {
  return {
    role: 'main',
    platformKey: 'obs_1',
    platformId: 'made',
    platformName: 'Made Buoy',
    name: 'reading',
    standardName: null,
    title: 'Reading',
    unit: { id: 'celsius', symbol: '°C' },
    depth: null,
    isDaily: false,
    isProfile: false,
    isDirection: false,
    times: Float64Array.from(rows, ([time]) => time),
    values: Float64Array.from(rows, ([, value]) => value),
    flags: new Float64Array(rows.length).fill(1),
    depths: new Float64Array(rows.length).fill(NaN),
    ...facts,
  };
}

/** Rows at a steady step from a time. A null is a missed report. */
export function steady(start, values, step = HOUR) {
  return values.flatMap((value, index) =>
    value === null ? [] : [[Date.parse(start) + index * step, value]],
  );
}

/** Runs an analysis on values, with options as they are typed, and gives all that it makes. */
export async function analyze(analysis, inputs, { options = {}, ...asked } = {}) {
  const period = { from: null, to: null, months: null, ...asked };
  const typed = Object.fromEntries(Object.entries(options).map(([name, value]) => [name, [value].flat()]));
  const settings = analysis.settings.parse(analysis.settingsOf({ options: typed, files: {}, ...period }));
  const result = await analysis.compute(inputs, settings, { period, pace: async () => {} });
  const outcome = { inputs, settings, period, result };
  const parts = ['json', 'text', 'headline', 'notes', 'figure', 'methods'];
  return { result, ...Object.fromEntries(parts.map((part) => [part, analysis[part]?.(outcome)])) };
}
