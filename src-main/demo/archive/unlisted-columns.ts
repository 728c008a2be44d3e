import { airTemperature, bloom, flutter, waterTemperature } from '../conditions.ts';
import type { DemoPlatform } from '../platform.ts';
import { QUANTITIES } from '../quantities.ts';
import type { Sample } from '../readings.ts';
import type { Column } from './table.ts';

/** Columns that the portal knows nothing of, each harder to make sense of than the last. */
export function unlistedColumns(platform: DemoPlatform): Column<Sample>[] {
  return [
    {
      name: 'turbidity',
      type: 'double',
      attributes: { standard_name: 'sea_water_turbidity', units: 'NTU' },
      read: ({ time }) => Number(QUANTITIES.sea_water_turbidity.measure(platform, time).toFixed(1)),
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
