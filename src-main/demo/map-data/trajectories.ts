import { DAY, HOUR } from '#shared/time/time.ts';
import { FLEET } from '../fleet.ts';
import type { DemoPlatform } from '../platform.ts';
import { json, type Reply } from '../reply.ts';
import { lastFixTime, positionAt } from '../reports.ts';

const TRACK_LENGTH = 6 * DAY;
const FIX_INTERVAL = HOUR;

export function trajectories(now: number): Reply {
  const features = FLEET.filter(({ kit }) => kit.isMoving).map((platform) => ({
    type: 'Feature',
    geometry: { type: 'LineString', coordinates: track(platform, lastFixTime(platform, now)) },
    properties: { obs_dataset_id: platform.datasetId, platform_event: platform.event },
  }));
  return json({ type: 'FeatureCollection', features });
}

function track(platform: DemoPlatform, end: number): number[][] {
  return Array.from({ length: TRACK_LENGTH / FIX_INTERVAL + 1 }, (_, fix) => {
    const { longitude, latitude } = positionAt(platform, end - TRACK_LENGTH + fix * FIX_INTERVAL);
    return [longitude, latitude];
  });
}
