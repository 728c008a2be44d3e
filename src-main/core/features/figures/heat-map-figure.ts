import { inUnits } from '#shared/charts/figure-units.ts';
import { placeLevels } from '#shared/charts/heat-map/bands.ts';
import { fieldOf, profileAt, type Field } from '#shared/charts/heat-map/field.ts';
import { describeField, fieldTitle } from '#shared/charts/heat-map/text.ts';
import type { Axis, Column, Mark } from '#shared/figure/figure.ts';
import { converter } from '#shared/units/systems.ts';
import { readHeatMap } from '#core/features/analysis/heat-map/heat-map.ts';
import { resolveSeries } from '#core/library/read-series.ts';
import { describeRange, timeAxis, valueAxis, type Drawer } from './drawing.ts';

/** At a journal's widest, a cell is then about a third of a millimeter each way. */
const [COLUMNS, ROWS] = [500, 200];

export const drawHeatMap: Drawer = async ({ library, first, series, range, units, zone, choices }) => {
  const { platformKey } = first;
  const family = resolveSeries(library, series).map((each) => inUnits(each, choices));
  const names = family.map(({ name }) => name);
  const map = await readHeatMap(library, { platformKey, names, period: range, width: COLUMNS });
  const field = fieldOf(map, family, units);
  if (!field) return null;

  const { span, step, bins, extent, sensors } = field;
  const toShown = converter('meters', units === 'metric' ? 'meters' : 'feet');
  const [top = 0, bottom = sensors.length] = extent?.map(toShown) ?? [];
  const depthAt = (place: number): number => top + place * (bottom - top);
  const unit = units === 'metric' ? 'm' : 'ft';
  const y: Axis = extent
    ? { label: `Depth (${unit})`, unit }
    : {
        label: 'Sensor',
        ticks: field.marks.map(({ place, title }) => ({ at: depthAt(place), label: title })),
      };
  const rows = extent ? ROWS : sensors.length;
  const xEdges = Array.from({ length: bins + 1 }, (_, bin) => span.start + bin * step);
  const middles = xEdges.slice(1).map((edge) => edge - step / 2);
  const cells: Mark = {
    kind: 'cells',
    xEdges,
    yEdges: Array.from({ length: rows + 1 }, (_, row) => depthAt(row / rows)),
    values: middles.map((_, bin) => columnAt(field, bin, rows)),
    axis: valueAxis(first, units),
  };
  const lines = field.lines.flatMap(({ label, isDashed, strands }) =>
    strands.map((places): Mark => ({
      kind: 'line',
      label,
      color: 'ink',
      ...(isDashed && { dash: 'dashed', weight: 'thin' }),
      x: middles,
      y: Array.from(places, (place) => (Number.isNaN(place) ? null : depthAt(place))),
    })),
  );
  return {
    title: `${fieldTitle(first, field)} at ${library.catalog.platform(platformKey).name}`,
    x: timeAxis(span, zone, family),
    panels: [{ y: { ...y, isReversed: true }, marks: [cells, ...lines] }],
    notes: [describeRange(range, zone), ...describeField(map, field)],
  };
};

/** One bin's values from the top down. A silent sensor's strip stays blank, as on the screen. */
function columnAt(field: Field, bin: number, rows: number): Column {
  const profile = profileAt(field, bin);
  const levels = placeLevels(
    profile.map(({ place }) => place),
    field.isToScale,
    1,
  );
  return Array.from({ length: rows }, (_, row) => {
    const place = (row + 0.5) / rows;
    const index = levels.findIndex(({ top, bottom }) => place >= top && place <= bottom);
    const own = profile[index];
    if (!own || Number.isNaN(own.value)) return null;
    const other = profile[place < own.place ? index - 1 : index + 1];
    if (!field.isToScale || !other || Number.isNaN(other.value)) return own.value;
    return own.value + ((other.value - own.value) * (place - own.place)) / (other.place - own.place);
  });
}
