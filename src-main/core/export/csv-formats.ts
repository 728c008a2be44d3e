import type { CsvLayout } from '#shared/csv-layouts.ts';
import { formatUtc } from '#shared/time.ts';
import { flagCell, numberCell, textCell } from './csv-text.ts';
import type { Column, Row, Table } from './table.ts';

/** A column of the file, as Frictionless Table Schema describes it. */
export interface Field {
  name: string;
  type: 'datetime' | 'string' | 'integer' | 'number';
  unit?: string;
}

export interface CsvFormat {
  fields: Field[];
  /** Without line ends. */
  linesOf: (row: Row) => string[];
}

const TIME: Field = { name: 'time_utc', type: 'datetime' };
const POSITION: Field[] = [
  { name: 'latitude', type: 'number' },
  { name: 'longitude', type: 'number' },
];

function hasDepth({ series }: Column): boolean {
  return series.depth !== null || series.profiling;
}

function wideFormat({ columns }: Table): CsvFormat {
  const fieldsOf = (column: Column): Field[] => {
    const { name } = column.series;
    const unit = column.unit.symbol;
    return [
      unit ? { name: `${name} (${unit})`, type: 'number', unit } : { name, type: 'number' },
      { name: `${name}_qartod`, type: 'integer' },
      ...(hasDepth(column) ? [{ name: `${name}_depth_m`, type: 'number', unit: 'm' } as const] : []),
    ];
  };
  const withDepth = columns.map(hasDepth);
  return {
    fields: [TIME, ...POSITION, ...columns.flatMap(fieldsOf)],
    linesOf: ({ time, latitude, longitude, cells }) => {
      let line = `${formatUtc(time)},${latitude},${longitude}`;
      cells.forEach((cell, index) => {
        line += cell ? `,${cell.value},${flagCell(cell.flag)}` : ',,';
        if (withDepth[index]) line += `,${numberCell(cell?.depth ?? null)}`;
      });
      return [line];
    },
  };
}

function longFormat({ platform, columns }: Table): CsvFormat {
  const source = `${textCell(platform.id)},${platform.datasetId}`;
  const texts = columns.map(({ series, unit }) => ({
    names: `${textCell(series.name)},${textCell(series.standardName ?? '')}`,
    unit: textCell(unit.symbol),
  }));
  return {
    fields: [
      TIME,
      { name: 'platform', type: 'string' },
      { name: 'obs_dataset_id', type: 'integer' },
      ...POSITION,
      { name: 'parameter', type: 'string' },
      { name: 'standard_name', type: 'string' },
      { name: 'depth_m', type: 'number', unit: 'm' },
      { name: 'value', type: 'number' },
      { name: 'unit', type: 'string' },
      { name: 'qartod', type: 'integer' },
    ],
    linesOf: ({ time, latitude, longitude, cells }) => {
      const lead = `${formatUtc(time)},${source},${latitude},${longitude}`;
      return texts.flatMap(({ names, unit }, index) => {
        const cell = cells[index];
        return cell
          ? `${lead},${names},${numberCell(cell.depth)},${cell.value},${unit},${flagCell(cell.flag)}`
          : [];
      });
    },
  };
}

export const CSV_FORMATS: Record<CsvLayout, (table: Table) => CsvFormat> = {
  wide: wideFormat,
  long: longFormat,
};
