import { DAY, parseUtcDay, SECOND } from '#shared/time/time.ts';
import { json, type Reply, type World } from './reply.ts';
import { reportTimes, valuesAt } from './reports.ts';

/** When a collection status last got data: `active` still does, and `testing` ended a week ago. */
export function collectedUntil(status: string | null, now: number): number | null {
  if (status === null || status === 'active') return now;
  return status === 'testing' ? now - 7 * DAY : null;
}

/** `/v2/obs`, whose parameters share one list of times. */
export function observationsWithStatus(query: URLSearchParams, { fleet, now }: World): Reply {
  const [start, end] = ['startDate', 'endDate'].map((name) => parseUtcDay(query.get(name) ?? ''));
  if (typeof start !== 'number' || typeof end !== 'number')
    return json({ message: 'Dates must be YYYY-MM-DD.' }, 400);
  const platform = fleet.find(({ datasetId }) => String(datasetId) === query.get('obsDatasetId'));
  const until = collectedUntil(query.get('collectionStatus'), now);
  if (!platform || until === null) return json({ timestamps: [], parameter_obs: {} });

  const times = [...reportTimes(platform, { start, end }, until)];
  const columns = platform.sensors
    .filter(({ parameterId }) => query.getAll('parameterIds').includes(String(parameterId)))
    .map((sensor) => {
      const values = times.map((time) => valuesAt(platform, sensor, time)[0] ?? null);
      return [sensor.parameterId, { values }] as const;
    });
  return json({ timestamps: times.map((time) => time / SECOND), parameter_obs: Object.fromEntries(columns) });
}
