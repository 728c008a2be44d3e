import type { PlatformSummary } from '#shared/domain/model.ts';
import { SURFACE_DEPTH } from '#shared/domain/parameter-groups.ts';
import { isUsable } from '#shared/domain/qartod.ts';
import { isLive } from '#shared/domain/status.ts';
import { converter, type UnitSystem } from '#shared/units/systems.ts';

export const HEADLINES = ['water', 'waves', 'wind'] as const;
export type Headline = (typeof HEADLINES)[number];

/** What a marker's plate says: one platform's value, or the span of a cluster's. */
export interface Span {
  low: number;
  high: number;
  unit: string;
}

/** Null unless the reading is current. A sample never goes stale, so it is never current either. */
export function currentSpan(platform: PlatformSummary, headline: Headline, system: UnitSystem): Span | null {
  const series = platform.headlines[headline];
  if (!series?.latest || platform.cutoff === null || !isLive(series.latest, platform)) return null;
  // A plate has no room for a depth.
  if (!isUsable(series.latest) || (series.depth ?? 0) > SURFACE_DEPTH) return null;
  const { canonical, [system]: unit } = series.units;
  const value = converter(canonical.id, unit.id)(series.latest.value);
  return { low: value, high: value, unit: unit.symbol };
}

export function joinSpans(a: Span | null, b: Span | null): Span | null {
  if (a === null || a.unit !== b?.unit) return a ?? b;
  return { low: Math.min(a.low, b.low), high: Math.max(a.high, b.high), unit: a.unit };
}

const oneDecimal = new Intl.NumberFormat('en-US', {
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
  signDisplay: 'negative',
});

export function formatSpan({ low, high, unit }: Span): string {
  const [from, to] = [oneDecimal.format(low), oneDecimal.format(high)];
  return `${from === to ? from : `${from}${low < 0 ? ' to ' : '–'}${to}`} ${unit}`;
}
