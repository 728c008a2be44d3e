import type { DemoPlatform } from '../platform.ts';
import { THERMISTORS } from '../kits.ts';
import type { SchemaName } from './schemas.ts';

export interface ArchiveShape {
  schema: SchemaName;
  cdmDataType: 'TimeSeries' | 'TimeSeriesProfile' | 'Trajectory';
  /** Where the depths of its thermistor string can be learned; null if it has no string. */
  stringDepths: 'per-row' | 'portal-only' | 'nowhere' | null;
  hasCurrentDepth: boolean;
  /** Whether it has columns that the portal does not list. */
  hasUnlistedColumns: boolean;
}

const UNARCHIVED_DATASETS = [13, 52];
const UNLISTED_COLUMN_DATASETS = [11, 24];

/** What a platform's archive is like, or null if it has none. */
export function archiveShape(platform: DemoPlatform): ArchiveShape | null {
  const { datasetId, kit } = platform;
  if (kit.isEspSite || kit.sensors.length === 0 || UNARCHIVED_DATASETS.includes(datasetId)) return null;
  const schema = datasetId % 2 === 1 ? 'older' : 'newer';
  const hasCurrents = kit.sensors.some(({ standardName }) => standardName === 'eastward_sea_water_velocity');
  return {
    schema,
    cdmDataType: kit.castDepths ? 'TimeSeriesProfile' : kit.isMoving ? 'Trajectory' : 'TimeSeries',
    stringDepths: stringDepths(platform, schema),
    hasCurrentDepth: hasCurrents && schema === 'newer',
    hasUnlistedColumns: UNLISTED_COLUMN_DATASETS.includes(datasetId),
  };
}

export function isThermistor({ name }: { name: string }): boolean {
  return THERMISTORS.some((thermistor) => thermistor.name === name);
}

function stringDepths({ sensors }: DemoPlatform, schema: SchemaName): ArchiveShape['stringDepths'] {
  const thermistor = sensors.find(isThermistor);
  if (!thermistor) return null;
  if (schema === 'older') return 'per-row';
  return thermistor.listedDepth === null ? 'nowhere' : 'portal-only';
}
