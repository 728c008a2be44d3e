import type { Statistic } from '#shared/domain/downloads.ts';
import type { Series } from '#shared/domain/model.ts';
import { isBearing, quantityOf, type Measured } from '#shared/domain/series/quantities.ts';
import type { TimeRange } from '#shared/time/time.ts';
import { trimNoise } from '#shared/units/numbers.ts';
import { canConvert } from '#shared/units/systems.ts';
import { averagerFor } from './bearings.ts';
import type { Averager } from './time-mean.ts';

/** The listed quantities whose each value is what has gathered since the one before. */
const AMOUNTS = ['precipitation', 'lightning-strikes'];

const COMBINE = { min: Math.min, max: Math.max, sum: (a: number, b: number): number => a + b };

/** Why a series has no such statistic. Null if it has. */
export function refusalOf(series: Series, statistic: Statistic): string | null {
  if (statistic === 'mean') return null;
  if (isBearing(series)) return 'a direction goes round a compass';
  const { id, standardNames } = quantityOf(series);
  // Of a quantity that Seiche does not know, only the user can say whether it adds up.
  const addsUp =
    standardNames.length > 0 ? AMOUNTS.includes(id) : !canConvert(series.units.canonical.id, 'celsius');
  return statistic !== 'sum' || addsUp ? null : 'only amounts such as rain add up';
}

export function summarizerFor(series: Measured, statistic: Statistic, range?: TimeRange): Averager {
  if (statistic === 'mean') return averagerFor(series, range);
  const combine = COMBINE[statistic];
  let result = NaN;
  return {
    add: (_, value) => {
      result = Number.isNaN(result) ? value : combine(result, value);
    },
    take: () => {
      const taken = statistic === 'sum' ? trimNoise(result) : result;
      result = NaN;
      return taken;
    },
  };
}
