import type { Format } from '#shared/domain/downloads.ts';
import { countValues } from '../table/table.ts';
import { csvWriter, EXCEL, PLAIN } from './csv.ts';
import type { FormatWriter } from './format.ts';
import { datasetOf } from './netcdf-dataset.ts';
import { encodeHead, encodeRecords, patchRecordCount } from './netcdf-encoder.ts';
import { writeParquet } from './parquet.ts';

export const writeNetcdf: FormatWriter = async (table, { provenance, openPart }) => {
  const dataset = datasetOf(table, provenance);
  const file = await openPart();
  await file.writeFile(encodeHead(dataset));

  let [rows, values] = [0, 0];
  for await (const batch of table.batches()) {
    await file.writeFile(encodeRecords(dataset, batch, batch.times.length));
    rows += batch.times.length;
    values += countValues(batch);
  }
  await patchRecordCount(file, rows);
  return [{ fields: null, rows, values }];
};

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
