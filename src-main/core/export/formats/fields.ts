import { isOfDays, type Layout } from '#shared/domain/downloads.ts';
import type { Column, Table } from '../table/table.ts';

/** A column of a file, as Frictionless Table Schema describes it. */
export interface Field {
  name: string;
  type: 'datetime' | 'string' | 'integer' | 'number';
  unit?: string;
}

const TIME: Field = { name: 'time_utc', type: 'datetime' };
const POSITION: Field[] = [
  { name: 'latitude', type: 'number' },
  { name: 'longitude', type: 'number' },
];

const LONG_FIELDS: Field[] = [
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
];

/** The columns of a CSV or Parquet file, in order. Means add a count, and those of months and years their days. */
export function fieldsOf({ columns, mean }: Table, layout: Layout): Field[] {
  const tallies = isOfDays(mean) ? ['count', 'days'] : mean ? ['count'] : [];
  const counts = (prefix: string): Field[] =>
    tallies.map((name) => ({ name: prefix + name, type: 'integer' }));
  if (layout === 'long') return [...LONG_FIELDS, ...counts('')];

  const wideFields = ({ series: { name }, unit: { symbol }, depthKind }: Column): Field[] => [
    symbol ? { name: `${name} (${symbol})`, type: 'number', unit: symbol } : { name, type: 'number' },
    { name: `${name}_qartod`, type: 'integer' },
    ...(depthKind ? [{ name: `${name}_depth_m`, type: 'number', unit: 'm' } as const] : []),
    ...counts(`${name}_`),
  ];
  return withDistinctNames([TIME, ...POSITION, ...columns.flatMap(wideFields)]);
}

/** A series with no unit can be called anything, `latitude` included. */
function withDistinctNames(fields: Field[]): Field[] {
  const taken = new Set<string>();
  return fields.map((field) => {
    let name = field.name;
    for (let copy = 2; taken.has(name); copy++) name = `${field.name}_${copy}`;
    taken.add(name);
    return { ...field, name };
  });
}
