// What is drawn over a heat map's colors.
import type { HeatMap } from '../../contract/calls/analysis.ts';
import { formatNumber } from '../../domain/format-reading.ts';
import type { Series } from '../../domain/model.ts';
import { quantityOf } from '../../domain/quantities.ts';
import { canConvert, converter, type UnitSystem } from '../../units/systems.ts';

/** In mg/L. Water with less oxygen is hypoxic. */
const HYPOXIA = 2;

export interface Line {
  label: string;
  isDashed: boolean;
  /** Its strands. Each says how far down it runs in every bin, from 0 to 1, and is NaN where it is absent. */
  strands: Float64Array[];
}

type Sounded = readonly { place: number; value: number }[];

/** `placeOf` turns a depth into a share of the height. */
export function layerLines(layers: HeatMap['layers'], placeOf: (depth: number) => number): Line[] {
  if (!layers || layers.thermocline.every(Number.isNaN)) return [];
  return [
    { label: 'Thermocline', isDashed: false, strands: [layers.thermocline.map(placeOf)] },
    { label: 'Metalimnion', isDashed: true, strands: [layers.top.map(placeOf), layers.bottom.map(placeOf)] },
  ];
}

/** Where oxygen passes 2 mg/L. `profiles` gives each bin's values from the top down, in the user's unit. */
export function hypoxiaLines(series: Series, system: UnitSystem, profiles: () => Sounded[]): Line[] {
  const { canonical, [system]: shown } = series.units;
  if (quantityOf(series).id !== 'dissolved-oxygen' || !canConvert('milligrams_per_liter', canonical.id))
    return [];
  const limit = converter('milligrams_per_liter', shown.id)(HYPOXIA);
  const all = profiles();
  const bottomOf = (bin: number): Sounded[number] | undefined => all[bin]?.at(-1);
  const crossings = all.map((profile, bin) => {
    const [own, bottom] = [crossingsOf(profile, limit), bottomOf(bin)];
    // Where hypoxia on the bottom starts or ends, the line goes down to close it.
    const isBeside = [bin - 1, bin + 1].some((other) => (bottomOf(other)?.value ?? NaN) < limit);
    return own.length === 0 && bottom && bottom.value >= limit && isBeside ? [bottom.place] : own;
  });
  const strands = Array.from({ length: Math.max(...crossings.map(({ length }) => length)) }, (_, strand) =>
    Float64Array.from(crossings, (own) => own[strand] ?? NaN),
  );
  const label = `Hypoxia, ${formatNumber(limit)} ${shown.symbol}`;
  return strands.length > 0 ? [{ label, isDashed: false, strands }] : [];
}

/** Between neighboring sensors, as the colors are, and so never across a silent one. */
function crossingsOf(profile: Sounded, limit: number): number[] {
  return profile.flatMap((lower, index) => {
    const upper = profile[index - 1];
    if (!upper || Number.isNaN(upper.value + lower.value) || upper.value < limit === lower.value < limit)
      return [];
    return upper.place + ((lower.place - upper.place) * (limit - upper.value)) / (lower.value - upper.value);
  });
}
