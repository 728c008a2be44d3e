import { DAY, formatUtc } from '#shared/time/time.ts';
import type { World } from '../reply.ts';
import { reportTimes, valueAt } from '../reports.ts';
import type { DemoUser } from './users-file.ts';

const LONGEST_CATCH_UP = 7 * DAY;

/** Judges the readings since each alert was last looked at, as a portal would have while nobody asked. */
export function evaluateAlerts({ watches, events }: DemoUser, { fleet, now }: World): void {
  for (const watch of watches) {
    const { obs_alert_id, obs_dataset_id, parameter_standard_name, parameter_name_vocabulary } = watch.alert;
    const { min_threshold: min, max_threshold: max } = watch.alert.obs_threshold_alert_configuration;
    const platform = fleet.find(({ datasetId }) => datasetId === obs_dataset_id);
    const sensor = platform?.sensors.find(
      ({ standardName, listedDepth }) =>
        standardName === parameter_standard_name && (listedDepth ?? 0) === (watch.alert.parameter_depth ?? 0),
    );
    if (!platform || !sensor) continue;

    const createdAt = Date.parse(watch.alert.created_at);
    // A new alert starts with the reading that was then the latest.
    const [first = createdAt] = reportTimes(platform, { start: createdAt - DAY, end: Infinity }, createdAt);
    const start = Math.max(watch.judgedAt === null ? first : watch.judgedAt + 1, now - LONGEST_CATCH_UP);
    for (const time of [...reportTimes(platform, { start, end: Infinity }, now)].reverse()) {
      const value = valueAt(platform, sensor, time);
      const isAbove = value > (max ?? Infinity);
      const side = isAbove
        ? 'above_max_threshold'
        : value < (min ?? -Infinity)
          ? 'below_min_threshold'
          : null;
      if (side !== null && side !== watch.side) {
        const subject = { obs_alert_id, obs_dataset_id, parameter_standard_name, parameter_name_vocabulary };
        events.unshift({ ...subject, alert: side, alert_time: formatUtc(time), acknowledged: false });
      }
      watch.side = side;
      watch.judgedAt = time;
    }
  }
}
