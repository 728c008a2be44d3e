import { canConvert } from '#shared/units/convert.ts';
import type { StoredSeries } from '../catalog/describe-series.ts';
import type { ConfigurationRecord } from '../portal/records.ts';
import type { SeriesLink } from '../store/archive-store.ts';
import type { Measurement } from './dataset-info.ts';

/** Decides which series each of the archive's columns fills. One that the portal does not list gets a new one. */
export function linkSeries(
  measurements: readonly Measurement[],
  series: readonly StoredSeries[],
  configurations: ReadonlyMap<string, ConfigurationRecord>,
): SeriesLink[] {
  const fits = (sent: string | null, unit: string): boolean =>
    sent === null || sent === unit || canConvert(sent, unit);

  return measurements.map(({ name: column, standardName, title, unit: sent, depth, isProfile }) => {
    // Values in a unit that cannot be reconciled go beside the series, under their own label, not into it.
    const clashes = (name: string): boolean =>
      series.some(
        (each) =>
          each.name === name && each.units.canonical.id !== '' && !fits(sent, each.units.canonical.id),
      );
    let name = column;
    while (clashes(name)) name += '_archive';

    const known = series.find((each) => each.name === name);
    const unit = known
      ? known.units.canonical.id
      : (configurations.get(standardName ?? name)?.canonicalUnit ?? '');
    return {
      name,
      column,
      standardName,
      title,
      ownUnit: unit !== '' && fits(sent, unit) ? null : sent,
      depthKind: isProfile ? 'profile' : depth && 'measured',
    };
  });
}
