import { formatUtc, parseUtcDay } from '#shared/time/time.ts';
import { json, type Reply, type World } from '../reply.ts';
import { reportTimes, valueAt } from '../reports.ts';

/** Each platform's last report between two days, however long ago. The portal's map reads omics so. */
export function datasetsLatest(query: URLSearchParams, { fleet, now }: World): Reply {
  const ids = (name: string): Set<number> => new Set(query.get(name)?.split(',').map(Number));
  const [platformIds, parameterIds] = [ids('platformId'), ids('parameterId')];
  const start = parseUtcDay(query.get('startDate') ?? '');
  const end = parseUtcDay(query.get('endDate') ?? '');
  if (start === null || end === null) return json({ message: 'Dates must be YYYY-MM-DD.' }, 400);

  const datasets = fleet
    .filter(({ platformId }) => platformIds.has(platformId))
    .flatMap((platform) => {
      const [time] = reportTimes(platform, { start, end }, now);
      if (time === undefined) return [];
      const observations = platform.sensors
        .filter(({ parameterId }) => parameterIds.has(parameterId))
        .map((sensor) => ({
          obs_timestamp: formatUtc(time),
          parameter_id: sensor.parameterId,
          value: valueAt(platform, sensor, time),
        }));
      const isIncluded = query.get('includeObservations') === 'true';
      return [{ obs_dataset_id: platform.datasetId, ...(isIncluded && { observations }) }];
    });
  return json(datasets);
}
