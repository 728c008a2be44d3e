import type { Format } from '#shared/domain/file-options.ts';
import { csvWriter, EXCEL, PLAIN } from './csv.ts';
import type { FormatWriter } from './format.ts';
import { writeNetcdf } from './netcdf.ts';
import { writeParquet } from './parquet.ts';

export interface FileFormat {
  extension: string;
  mediaType: string;
  write: FormatWriter;
}

export const FILE_FORMATS: Record<Format, FileFormat> = {
  csv: { extension: 'csv', mediaType: 'text/csv', write: csvWriter(PLAIN) },
  'excel-csv': { extension: 'csv', mediaType: 'text/csv', write: csvWriter(EXCEL) },
  parquet: { extension: 'parquet', mediaType: 'application/vnd.apache.parquet', write: writeParquet },
  netcdf: { extension: 'nc', mediaType: 'application/x-netcdf', write: writeNetcdf },
};
