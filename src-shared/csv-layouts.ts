export const CSV_LAYOUTS = ['wide', 'long'] as const;
export type CsvLayout = (typeof CSV_LAYOUTS)[number];
