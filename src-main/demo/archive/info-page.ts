import { formatUtc } from '#shared/time.ts';
import { json, type Reply } from '../reply.ts';
import { archiveColumns } from './columns.ts';
import { INSTITUTION, type Dataset } from './datasets.ts';

const HEADINGS = ['Row Type', 'Variable Name', 'Attribute Name', 'Data Type', 'Value'];

export function infoPage({ platform, shape, title, first, last }: Dataset): Reply {
  const rows = [
    ...attributeRows('NC_GLOBAL', {
      cdm_data_type: shape.cdmDataType,
      institution: INSTITUTION,
      license: 'These values are simulated. Use them freely, but never as observations of a real lake.',
      time_coverage_end: formatUtc(last),
      time_coverage_start: formatUtc(first),
      title,
    }),
    ...archiveColumns(platform, shape).flatMap(({ name, type, attributes }) => [
      ['variable', name, '', type, ''],
      ...attributeRows(name, attributes),
    ]),
  ];
  return json({ table: { columnNames: HEADINGS, columnTypes: HEADINGS.map(() => 'String'), rows } });
}

function attributeRows(variable: string, attributes: Record<string, string>): string[][] {
  return Object.entries(attributes).map(([name, value]) => [
    'attribute',
    variable,
    name,
    name === 'flag_values' ? 'int' : 'String',
    value,
  ]);
}
