import {
  describeDaysLeftOut,
  describeYears,
  WHOLE_RECORD,
  yearNoun,
  yearTitle,
} from '#shared/charts/years-text.ts';
import type { Column, Mark } from '#shared/figure/figure.ts';
import { DAY } from '#shared/time/time.ts';
import { converter } from '#shared/units/systems.ts';
import { readYears } from '#core/features/analysis/analyses.ts';
import { SeicheError } from '#shared/domain/errors.ts';
import { titleWithPlace, valueAxis, type Drawer } from './drawing.ts';

export const drawYears: Drawer = async ({ library, first, year, units, hasExtremes }) => {
  const years = await readYears(library, { platformKey: first.platformKey, name: first.name, year });
  if (!years || years.years.length === 0) return null;
  if (year !== undefined && year !== years.year) {
    const span = [...new Set([years.years[0], years.years.at(-1)])].join(' to ');
    throw new SeicheError(
      'no-data',
      `${first.title} has no daily means in ${year}. Its record is of ${span}.`,
    );
  }

  const convert = converter(first.units.canonical.id, first.units[units].id);
  const shown = (column: Float64Array): Column =>
    Array.from(column, (value) => (Number.isNaN(value) ? null : convert(value)));
  const x = Array.from(years.means, (_, day) => years.start + day * DAY);
  const month = new Intl.DateTimeFormat('en-US', { month: 'short', timeZone: 'UTC' });
  const ticks = x
    .filter((day) => new Date(day).getUTCDate() === 1)
    .map((at) => ({ at, label: month.format(at) }));
  const band = (label: string, low: Float64Array, high: Float64Array, isFaint: boolean): Mark[] =>
    low.every(Number.isNaN)
      ? []
      : [{ kind: 'band', label, color: 'muted', isFaint, x, low: shown(low), high: shown(high) }];
  const line = (label: string, column: Float64Array, look: Partial<Mark & { kind: 'line' }>): Mark[] =>
    column.every(Number.isNaN) ? [] : [{ kind: 'line', label, x, y: shown(column), ...look }];
  const [own, before] = [yearTitle(years, years.year), yearTitle(years, years.year - 1)];
  const marks = [
    ...(hasExtremes ? band('Lowest to highest', years.least, years.most, true) : []),
    ...band('10th to 90th percentile', years.low, years.high, false),
    ...line('Median', years.median, { color: 'muted' }),
    ...(hasExtremes ? line(before, years.previous, { color: 1, dash: 'dashed' }) : []),
    ...line(own, years.means, { weight: 'bold' }),
  ];
  const { name } = library.catalog.platform(first.platformKey);
  return {
    title: `${titleWithPlace(first, units)} in ${own} and earlier ${yearNoun(years)}s at ${name}`,
    x: {
      label: 'Date',
      scale: 'time',
      zone: null,
      ticks,
      min: years.start,
      max: years.start + x.length * DAY,
    },
    panels: [{ y: valueAxis(first, units), marks }],
    notes: [describeYears(years, first), ...describeDaysLeftOut(years)],
    range: years.range,
    // Unless the year was chosen, a later one may be just what is missing.
    asked: year === undefined ? WHOLE_RECORD : { ...WHOLE_RECORD, end: years.range.end },
  };
};
