import { airTemperature, bloom, flutter, waterTemperature } from '../conditions.ts';
import type { DemoPlatform } from '../platform.ts';
import type { Sensor } from '../kits.ts';
import { valueAt } from '../reports.ts';
import type { Column, Sample } from './table.ts';

const TURBIDITY: Sensor = { name: 'turbidity', standardName: 'sea_water_turbidity', depth: 1 };

/** Columns that the portal knows nothing of, each harder to make sense of than the last. */
export function unlistedColumns(platform: DemoPlatform): Column<Sample>[] {
  return [
    {
      name: TURBIDITY.name,
      type: 'double',
      attributes: { standard_name: TURBIDITY.standardName, units: 'NTU' },
      read: ({ time }) => valueAt(platform, TURBIDITY, time),
    },
    {
      name: 'Temp0',
      type: 'double',
      attributes: { units: 'degree_C' },
      read: ({ time }) => Number(waterTemperature(platform, time, 0.5).toFixed(2)),
    },
    {
      name: 'fluorometer_signal',
      type: 'double',
      attributes: { units: 'glimmers' },
      read: ({ time }) => Math.round(40 + 9000 * bloom(platform, time)),
    },
    {
      name: 'logger_status',
      type: 'String',
      attributes: {},
      read: ({ time }) => (airTemperature(platform, time) < 0 ? 'cold, heater on' : 'ok'),
    },
  ];
}

/** How deep the lake is under the platform. Its name is the one that a profiler gives to its own depth. */
export function echoSounder(platform: DemoPlatform): Column<Sample> {
  return {
    name: 'depth',
    type: 'double',
    attributes: { standard_name: 'sea_floor_depth_below_sea_surface', units: 'm' },
    read: ({ time }) => Number((20.05 + 0.25 * flutter(platform, time)).toFixed(2)),
  };
}
