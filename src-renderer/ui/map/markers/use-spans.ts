import { useMemo } from 'react';
import type { PlatformSummary } from '#shared/domain/model.ts';
import { MINUTE } from '#shared/time/time.ts';
import { useUnitSystem } from '#renderer/data/preferences.ts';
import { useNow } from '../../hooks/local-time.ts';
import { useOldBefore } from '../../hooks/use-old-before.ts';
import { currentSpan, type Headline, type Span } from './marker-readings.ts';

/** The markers are made anew whenever their clock moves, so it moves seldom. */
const TICK = 10 * MINUTE;

export type SpanOf = (platform: PlatformSummary) => Span | null;

/** What goes on each platform's plate. Undefined when markers show no readings. */
export function useSpans(headline: Headline | null): SpanOf | undefined {
  const coarse = (time: number): number => Math.ceil(time / TICK) * TICK;
  const [system, now, oldBefore] = [useUnitSystem(), coarse(useNow()), coarse(useOldBefore())];
  return useMemo(
    () => (headline ? (platform) => currentSpan(platform, headline, system, { now, oldBefore }) : undefined),
    [headline, system, now, oldBefore],
  );
}
