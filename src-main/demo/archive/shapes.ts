import type { DemoPlatform } from '../platform.ts';
import type { SchemaName } from './schemas.ts';

export interface ArchiveShape {
  schema: SchemaName;
  cdmDataType: `${'TimeSeries' | 'Trajectory'}${'' | 'Profile'}`;
  /** Where the depths of its thermistor string can be learned; null if it has no string. */
  stringDepths: 'per-row' | 'portal-only' | 'nowhere' | null;
  hasCurrentDepth: boolean;
  /** Whether it has columns that the portal does not list. */
  hasUnlistedColumns: boolean;
  /** Whether it has a column named `depth` that is the lake's, and not a sensor's. */
  hasEchoSounder: boolean;
  /** Whether its flags are on Argo's scale of 0 to 9, and not QARTOD's. */
  hasArgoFlags: boolean;
}

const UNARCHIVED_DATASETS = [13, 52];
const UNLISTED_COLUMN_DATASETS = [11, 24];
const ECHO_SOUNDER_DATASET = 115;
const ARGO_DATASET = 121;

/** What a platform's archive is like, or null if it has none. */
export function archiveShape(platform: DemoPlatform): ArchiveShape | null {
  const { datasetId, kit } = platform;
  if (kit.isEspSite || kit.sensors.length === 0 || UNARCHIVED_DATASETS.includes(datasetId)) return null;
  const schema = datasetId % 2 === 1 ? 'older' : 'newer';
  const hasCurrents = kit.sensors.some(({ standardName }) => standardName === 'eastward_sea_water_velocity');
  return {
    schema,
    cdmDataType: `${kit.isMoving ? 'Trajectory' : 'TimeSeries'}${kit.castDepths ? 'Profile' : ''}`,
    stringDepths: stringDepths(platform, schema),
    hasCurrentDepth: hasCurrents && schema === 'newer',
    hasUnlistedColumns: UNLISTED_COLUMN_DATASETS.includes(datasetId),
    hasEchoSounder: datasetId === ECHO_SOUNDER_DATASET,
    hasArgoFlags: datasetId === ARGO_DATASET,
  };
}

function stringDepths(
  { sensors, hasDepthColumns }: DemoPlatform,
  schema: SchemaName,
): ArchiveShape['stringDepths'] {
  const thermistor = sensors.find(({ isThermistor }) => isThermistor);
  if (!thermistor) return null;
  if (hasDepthColumns ?? schema === 'older') return 'per-row';
  return thermistor.listedDepth === null ? 'nowhere' : 'portal-only';
}
