import { metersOf, type IceReport, type Thickness } from '#shared/domain/ice.ts';
import { toWallTime } from '#shared/time/time-zones.ts';
import { formatUtc } from '#shared/time/time.ts';

export const SUBMISSION_PATH = '/v1/independent-obs';
const PARAMETER_IDS = { ice: 1, snow: 3, landFastIce: 4 };

export function submissionOf(report: IceReport): { obs: object[] } {
  const { longitude, latitude, ice, isLandFast, snow } = report;
  const reading = (parameter: keyof typeof PARAMETER_IDS, thickness: Thickness): object => ({
    obs_timestamp: timestampOf(report),
    longitude,
    latitude,
    parameter_id: PARAMETER_IDS[parameter],
    value: metersOf(thickness),
    raw_value: thickness.value,
    raw_unit: thickness.unit,
    depth: 0,
    collection_status: 'active',
  });
  return {
    obs: [reading(isLandFast ? 'landFastIce' : 'ice', ice), ...(snow ? [reading('snow', snow)] : [])],
  };
}

/** The observer's clock and its offset, such as `2026-02-01T14:30:00-06:00`. */
function timestampOf({ observedAt, zone }: IceReport): string {
  const wall = toWallTime(observedAt, zone);
  const offset = formatUtc(Math.abs(wall - observedAt)).slice(11, 16);
  return formatUtc(wall).replace('Z', `${wall < observedAt ? '-' : '+'}${offset}`);
}
