import { formatUtc, SECOND } from '#shared/time/time.ts';
import { json, type Reply } from '../reply.ts';
import type { Coverage } from './coverage.ts';
import { INSTITUTION } from './datasets.ts';
import type { Column } from './table.ts';

const HEADINGS = ['Row Type', 'Variable Name', 'Attribute Name', 'Data Type', 'Value'];
/** Attributes that have their variable's type. All others are text. */
const NUMERIC_ATTRIBUTES = ['actual_range', 'flag_values'];

export function infoReply<Row>(
  { title, cdmDataType, first, last }: Coverage & { title: string; cdmDataType: string },
  columns: readonly Column<Row>[],
  moreAttributes: Record<string, string> = {},
): Reply {
  const extent = [first, last].map((time) => (time / SECOND).toExponential().replace('e+', 'E')).join(', ');
  const rows = [
    ...attributeRows('NC_GLOBAL', 'String', {
      cdm_data_type: cdmDataType,
      featureType: cdmDataType,
      institution: INSTITUTION,
      license: 'These values are simulated. Use them freely, but never as observations of a real lake.',
      time_coverage_end: formatUtc(last),
      time_coverage_start: formatUtc(first),
      title,
      ...moreAttributes,
    }),
    ...columns.flatMap(({ name, type, attributes }) => [
      ['variable', name, '', type, ''],
      ...attributeRows(name, type, name === 'time' ? { actual_range: extent, ...attributes } : attributes),
    ]),
  ];
  return json({ table: { columnNames: HEADINGS, columnTypes: HEADINGS.map(() => 'String'), rows } });
}

function attributeRows(variable: string, type: string, attributes: Record<string, string>): string[][] {
  return Object.entries(attributes).map(([name, value]) => [
    'attribute',
    variable,
    name,
    NUMERIC_ATTRIBUTES.includes(name) ? type : 'String',
    value,
  ]);
}
