export const FORMATS = ['csv', 'excel-csv', 'parquet', 'netcdf'] as const;
export type Format = (typeof FORMATS)[number];

export const LAYOUTS = ['wide', 'long'] as const;
export type Layout = (typeof LAYOUTS)[number];

export const MEANS = ['hour', 'day'] as const;
export type Mean = (typeof MEANS)[number];
