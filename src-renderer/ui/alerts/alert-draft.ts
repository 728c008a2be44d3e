import { formatDepth, formatNumber } from '#shared/domain/series/format-reading.ts';
import { isUsable } from '#shared/domain/series/qartod.ts';
import type { AlertableSeries, Side, Thresholds } from '#shared/domain/account/thresholds.ts';
import { clamp } from '#shared/units/numbers.ts';
import { converter, type UnitSystem } from '#shared/units/systems.ts';

/** What is typed for each side, in the user's unit. Null while its box is not ticked. */
export type Draft = Record<Side, string | null>;

export type Verdict = { thresholds: Thresholds } | { problem: string; side: Side | null };

type Measured = Pick<AlertableSeries, 'units' | 'alertBounds' | 'latest'>;

export const STEP = 0.01;

/** By way of text, because 1.005 * 100 is a hair under 100.5. */
function roundToStep(value: number): number {
  return Math.round(Number((value * 100).toPrecision(14))) / 100 + 0;
}

/** From the top down, under titles such as `SURFACE` and `10FT DEPTH`. */
export function byDepth<S extends AlertableSeries>(
  series: readonly S[],
  system: UnitSystem,
): [string, S[]][] {
  const titleOf = ({ depth, channel }: S): string => {
    if (depth === null && channel !== null) return 'DEPTH NOT GIVEN';
    if (depth === null || depth <= 0) return 'SURFACE';
    return formatDepth(depth, system)
      .replace(/ (\w+) deep/, '$1 depth')
      .toUpperCase();
  };
  const level = ({ depth }: S): number => Math.max(depth ?? 0, 0);
  return [
    ...Map.groupBy(
      series.toSorted((a, b) => level(a) - level(b)),
      titleOf,
    ),
  ];
}

/** A slider's ends and where it starts, in the user's unit. */
export function rangeOf(
  { units, alertBounds, latest }: Measured,
  system: UnitSystem,
): { min: number; max: number; start: number } {
  const shown = (value: number): number =>
    roundToStep(converter(units.canonical.id, units[system].id)(value));
  const [min, max] = [shown(alertBounds.min), shown(alertBounds.max)];
  const start = shown(isUsable(latest) ? latest.value : (alertBounds.min + alertBounds.max) / 2);
  return { min, max, start: clamp(start, min, max) };
}

/** Takes a decimal comma too, but not where it could be one between thousands. NaN for anything else. */
export function parseThreshold(text: string): number {
  const plain = text.trim().replace('−', '-');
  const number = /^-?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(plain)
    ? plain.replaceAll(',', '')
    : plain.replace(',', '.');
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(number) ? roundToStep(Number(number)) : NaN;
}

/** Rounds in the user's unit and only then converts: 8 mg/L of oxygen is 0.008 in the canonical one. */
export function checkDraft(draft: Draft, series: Measured, system: UnitSystem): Verdict {
  if (draft.above === null && draft.below === null)
    return { problem: 'At least one threshold value is required', side: null };

  const { min: lowest, max: highest } = rangeOf(series, system);
  const unit = series.units[system];
  for (const side of ['above', 'below'] as const) {
    const text = draft[side];
    if (text === null) continue;
    if (!text.trim()) return { problem: `${side === 'above' ? 'Max' : 'Min'} value is required`, side };
    const value = parseThreshold(text);
    const range = `${formatNumber(lowest)} to ${formatNumber(highest)} ${unit.symbol}`.trim();
    if (!(value >= lowest && value <= highest)) return { problem: `Enter a number from ${range}`, side };
  }

  const toCanonical = converter(unit.id, series.units.canonical.id);
  const read = (text: string | null): number | null =>
    text === null ? null : toCanonical(parseThreshold(text));
  const [min, max] = [read(draft.below), read(draft.above)];
  if (min !== null && max !== null && max < min)
    return { problem: 'Max threshold cannot be less than min threshold value', side: 'above' };
  return { thresholds: { min, max } };
}
