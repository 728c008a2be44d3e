import { fitsUnit } from '#shared/units/systems.ts';
import type { DatasetInfo, Measurement } from '#core/clients/erddap/dataset-info.ts';
import type { StoredSeries } from '#core/model/describe-series.ts';
import type { ConfigurationRecord } from '#core/model/records.ts';
import type { SeriesLink } from '#core/store/archive-store.ts';
import { depthColumnOf, type Sensor } from './depth-column.ts';

export type Link = SeriesLink & { measurement: Measurement };

/**
 * Decides which series each of the archive's columns fills. One that the portal does not list gets a new one.
 * A renamed sensor can have a column under each of its names, and then that of its present name comes last.
 */
export function linkSeries(
  info: DatasetInfo,
  series: readonly StoredSeries[],
  configurations: ReadonlyMap<string, ConfigurationRecord>,
): Link[] {
  const byName = new Map(series.map((each) => [each.name, each]));
  const links = info.measurements.map((measurement): Link => {
    const { name: column, standardName, title, unit: sent } = measurement;
    const takes = (each: StoredSeries | undefined): boolean => !each || fitsUnit(sent, each.storedUnit);
    const namesake = byName.get(column);
    const renamed = series.find((each) => each.formerNames.includes(column) && takes(each));
    let name = renamed && !(namesake && takes(namesake)) ? renamed.name : column;
    // Values in a unit that cannot be reconciled go beside the series, under their own label, not into it.
    while (!takes(byName.get(name))) name += '_archive';

    const known = byName.get(name);
    const canonical = configurations.get(known?.standardName ?? standardName ?? name)?.canonicalUnit;
    const sensor: Sensor = known ?? {
      name,
      standardName,
      depth: null,
      profiling: false,
      isKnownProfile: false,
    };
    const { column: depth, isProfile } = depthColumnOf(measurement, sensor, info.axis);
    return {
      name,
      column,
      standardName,
      title,
      measurement,
      unit: canonical && fitsUnit(sent, canonical) ? canonical : sent,
      depthKind: isProfile ? 'profile' : depth && 'measured',
    };
  });
  return links.toSorted((a, b) => Number(a.name === a.column) - Number(b.name === b.column));
}
