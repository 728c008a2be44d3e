import { z } from 'zod';
import type { Reading } from '#shared/model.ts';
import { QARTOD } from '#shared/qartod.ts';
import { sideOf, type Side, type Thresholds } from '#shared/thresholds.ts';
import { HOUR } from '#shared/time.ts';

/** What an alert remembers between readings. */
export const watchSchema = z.object({
  /** The time of the last reading that was judged. */
  judgedAt: z.number(),
  /** The threshold last reported, until the value has clearly come back from it. */
  side: z.enum(['above', 'below']).nullable(),
  /** Since when the value has been back, but only just. */
  backSince: z.number().nullable(),
});
type Watch = z.infer<typeof watchSchema>;

interface Rule extends Thresholds {
  /** How far back from a threshold a value must come for a crossing to be over at once. */
  margin: number;
}

/** A value that is back by less than the margin ends a crossing by staying back this long. */
export const SETTLING_TIME = 3 * HOUR;
/** A platform's clock may run a little fast. A reading from further ahead would block all that follow it. */
const CLOCK_SKEW = HOUR;

export function isUsable(reading: Reading | null): reading is Reading {
  return reading !== null && reading.qartod !== QARTOD.failed && reading.qartod !== QARTOD.missing;
}

export function isTrustworthy(reading: Reading | null, now: number, staleAfter: number): reading is Reading {
  return isUsable(reading) && reading.time >= now - staleAfter && reading.time <= now + CLOCK_SKEW;
}

/** Takes one reading. `crossed` is set once for each crossing, however the value hovers at the threshold. */
export function judge(
  watch: Watch | null,
  { time, value }: Pick<Reading, 'time' | 'value'>,
  rule: Rule,
): { watch: Watch; crossed: Side | null } {
  if (watch && time <= watch.judgedAt) return { watch, crossed: null };
  const reported = watch?.side ?? null;
  const side = sideOf(value, rule);
  if (side !== null)
    return { watch: { judgedAt: time, side, backSince: null }, crossed: side === reported ? null : side };

  const backSince = watch?.backSince ?? time;
  const threshold = reported && (reported === 'above' ? rule.max : rule.min);
  const isOver =
    threshold === null || Math.abs(value - threshold) >= rule.margin || time - backSince >= SETTLING_TIME;
  return {
    watch: isOver
      ? { judgedAt: time, side: null, backSince: null }
      : { judgedAt: time, side: reported, backSince },
    crossed: null,
  };
}
