// A whole source, as small as one can be: a gauge with one series and a value for every hour.
import { HOUR, DAY } from '#shared/time/time.ts';
import { toPoints } from '#core/model/points.ts';
import { dueRanges } from '#core/sources/freshness.ts';

export const GAUGE = 'tides:north pier';

/** `gauge` is the world outside, which a test may change. */
export const tideGauges =
  (gauge) =>
  ({ clock }) => ({
    id: 'tides',
    staleAfter: 2 * DAY,
    facts: { title: 'Tide Office', shortTitle: 'Tides', erddapPage: null, recentDays: 7 },

    async *list() {
      gauge.reach();
      const platform = {
        platformKey: GAUGE,
        id: GAUGE,
        name: 'North Pier',
        type: 'pier',
        event: 'activated',
        lake: 'erie',
      };
      const series = {
        platformKey: GAUGE,
        name: 'temp',
        standardName: 'sea_surface_temperature',
        unit: gauge.unit,
      };
      const unknown = { parameterId: null, vocabulary: null, depth: 0, profiling: false, hidden: false };
      yield {
        platforms: {
          records: [{ ...platform, latitude: 42.1, longitude: -80.1, standardNames: [] }],
          isComplete: true,
        },
        series: { records: [{ ...series, ...unknown }], isComplete: true },
      };
    },

    async latest() {
      gauge.reach();
      const reading = { time: clock() - (clock() % HOUR), value: gauge.value, depth: null, qartod: 1 };
      return { readings: [{ ...reading, platformKey: GAUGE, sensor: 'temp' }] };
    },

    async fetch({ ranges, maxAge }, receiver) {
      const now = clock();
      for (const series of receiver.series()) {
        const held = receiver.held.heldRanges(series.seriesId, { start: 0, end: now });
        for (const { start, end } of dueRanges(ranges, held, now, maxAge)) {
          const range = { start: Math.max(start, gauge.since), end: Math.min(end, now + 1) };
          if (range.start >= range.end) continue;
          gauge.reach();
          const hours = [];
          for (let time = Math.ceil(range.start / HOUR) * HOUR; time < range.end; time += HOUR)
            hours.push({ time, value: gauge.value, flag: 1 });
          const points = toPoints(hours, { profiling: false });
          await receiver.deliver([
            { series, range, points, unit: gauge.unit, stage: 'final', fetchedAt: now },
          ]);
        }
      }
    },

    recentSince: (now) => now - 7 * DAY,
    recordOf: () => ({ first: gauge.since, last: clock(), checkedAt: clock() }),
    credit: () => ({
      publisher: 'The Tide Office',
      address: 'https://tides.invalid',
      institution: null,
      license: 'Public domain',
      servers: {},
    }),
  });
