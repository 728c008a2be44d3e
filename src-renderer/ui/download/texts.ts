import type { Format, Layout, Mean, Statistic } from '#shared/domain/downloads.ts';
import type { FileUnitSystem } from '#shared/units/systems.ts';
import { UNIT_TITLES } from '../controls/segmented.tsx';

export const FORMAT_TITLES: Record<Format, string> = {
  csv: 'CSV',
  'excel-csv': 'Excel CSV',
  parquet: 'Parquet',
  netcdf: 'NetCDF',
};
export const FORMAT_HINTS: Record<Format, string> = {
  csv: 'Plain text that anything reads.',
  'excel-csv': 'Opens in Excel with real dates, and is split at its row limit.',
  parquet: 'Small and quick, for pandas, R and DuckDB.',
  netcdf: 'CF-1.8, for xarray, MATLAB and Panoply.',
};

export const LAYOUT_TITLES: Record<Layout, string> = { wide: 'Wide', long: 'Long' };
export const LAYOUT_HINTS: Record<Layout, string> = {
  wide: 'A row for each time, with a column for each parameter.',
  long: 'A row for each value, with its parameter, depth and unit.',
};

export const FILE_UNIT_TITLES: Record<FileUnitSystem, string> = { ...UNIT_TITLES, canonical: 'Canonical' };
export const UNIT_HINTS: Record<FileUnitSystem, string> = {
  metric: '°C, m/s, m and hPa.',
  imperial: '°F, knots, ft and inHg.',
  canonical: "The portal's own units, such as kelvin and pascals, exactly as received.",
};

const MEAN_TITLES: Record<Mean | 'none', string> = {
  none: 'Every value',
  hour: 'Hourly means',
  day: 'Daily means',
  month: 'Monthly means',
  year: 'Yearly means',
};

export const STATISTIC_TITLES: Record<Statistic, string> = {
  mean: 'Mean',
  min: 'Minimum',
  max: 'Maximum',
  sum: 'Sum',
};
export const STATISTIC_HINTS: Record<Statistic, string> = {
  mean: 'Means are over time, and directions are averaged as vectors.',
  min: 'The lowest value of each interval. Directions have none.',
  max: 'The highest value of each interval. Directions have none.',
  sum: 'The total of each interval, for amounts such as rain.',
};

const PLURALS: Record<Statistic, string> = { mean: 'means', min: 'minima', max: 'maxima', sum: 'sums' };

/** Such as `Monthly maxima`. */
export function meanTitle(mean: Mean | 'none', statistic: Statistic): string {
  return MEAN_TITLES[mean].replace(PLURALS.mean, PLURALS[statistic]);
}

export const FLAG_SOURCE_TITLES = { combined: 'Combined', provider: "Provider's own" };
export const FLAG_SOURCE_HINTS: Record<keyof typeof FLAG_SOURCE_TITLES, string> = {
  combined: "The provider's flag, or failed where a value is impossible or you excluded it.",
  provider: 'Each flag exactly as it was received.',
};
