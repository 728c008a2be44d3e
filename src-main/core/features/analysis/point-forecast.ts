import { z } from 'zod';
import type { PointForecast } from '#shared/contract/calls/analysis.ts';
import { compassPoint, isPossiblePosition } from '#shared/domain/coordinates.ts';
import { SeicheError } from '#shared/domain/errors.ts';
import type { Platform, Series } from '#shared/domain/model.ts';
import { SURFACE_DEPTH } from '#shared/domain/parameter-groups.ts';
import { isLive } from '#shared/domain/status.ts';
import { DAY, MINUTE } from '#shared/time/time.ts';
import { canConvert, converter } from '#shared/units/systems.ts';
import { parseJson } from '#core/base/http/exchange.ts';
import { MAX_REPLY_BYTES } from '#core/base/limits.ts';
import { measurement, timestamp } from '#core/clients/portal/wire.ts';
import type { AnalysisContext } from './context.ts';

const LIFETIME = 15 * MINUTE;
/** How long to wait before asking again after a failure, or when the portal has no such route. */
const QUIET_TIME = MINUTE;
const MOST_PLACES = 100;
const LONGEST_LEAD = 10 * DAY;

/** By standard name: the reply's field, and its unit. */
const FIELDS = new Map<string | null, [field: string, unit: string]>([
  ['sea_surface_temperature', ['water_temperature', 'celsius']],
  ['sea_water_temperature', ['water_temperature', 'celsius']],
  ['sea_surface_wave_significant_height', ['sea_surface_wave_significant_height', 'meters']],
  ['wind_speed', ['wind_speed', 'meters_per_second']],
  ['wind_from_direction', ['wind_from_direction', 'degree']],
  ['sea_water_speed', ['sea_water_current', 'meters_per_second']],
]);

const summarySchema = z.looseObject({ timestamps: z.array(timestamp.nullable().catch(null)) });
type Summary = z.infer<typeof summarySchema>;

const BEARINGS = new Map(Array.from({ length: 16 }, (_, i) => [compassPoint(i * 22.5), i * 22.5]));
/** A direction comes as text: degrees, or a compass point. */
const textSchema = z
  .string()
  .transform((text) => BEARINGS.get(text.trim().toUpperCase()) ?? Number(text.trim() || NaN));
const valueSchema = z.union([z.number().nullable(), textSchema]).pipe(measurement);
const stepsSchema = z
  .array(z.union([z.object({ mean: valueSchema }).transform(({ mean }) => mean), valueSchema]).catch(null))
  .catch([]);

/** The portal's model summary for the waters around a platform. It never fails: a chart does without. */
export async function pointForecast(
  context: AnalysisContext,
  platform: Platform,
  series: Series,
): Promise<PointForecast | null> {
  const [field, unit] = FIELDS.get(series.standardName) ?? [];
  const { latest, units } = series;
  if (context.isOffline || !field || !unit || !latest || !isLive(latest, platform)) return null;
  // An imported record never goes stale, however long ago it ended.
  if (platform.status === 'imported') return null;
  // Hours at one place do not continue the days of a whole lake.
  if (series.isDaily) return null;
  if (!isPossiblePosition(platform) || !isAtSurface(series) || !canConvert(unit, units.canonical.id))
    return null;

  const geo = JSON.stringify({ type: 'Point', coordinates: [platform.longitude, platform.latitude] });
  const { content, failure } = await context.replies.get({
    kind: 'point-forecast',
    key: geo,
    lifetime: LIFETIME,
    most: MOST_PLACES,
    pauseAfterFailure: QUIET_TIME,
    fetch: () => fetchSummary(context, geo),
  });
  const summary = failure ? null : content;
  const steps = stepsSchema.parse(summary?.[field]);
  const isAhead = (time: number): boolean => time > latest.time && time < context.clock() + LONGEST_LEAD;
  const points = (summary?.timestamps ?? [])
    .flatMap((time, index) => {
      const value = steps[index] ?? null;
      return time !== null && value !== null && isAhead(time) ? [{ time, value }] : [];
    })
    .sort((a, b) => a.time - b.time);
  if (points.length === 0) return null;
  const convert = converter(unit, units.canonical.id);
  return {
    times: Float64Array.from(points, ({ time }) => time),
    values: Float64Array.from(points, ({ value }) => convert(value)),
  };
}

/** A channel with no depth may hang anywhere in the water, so it is not taken to be at the surface. */
function isAtSurface({ depth, channel, profiling, group }: Series): boolean {
  if (profiling) return false;
  return depth === null ? channel === null || group === 'wind' || group === 'waves' : depth <= SURFACE_DEPTH;
}

async function fetchSummary(context: AnalysisContext, geo: string): Promise<Summary> {
  const url = `${context.label.services.api}/v1/model-data-latest-summaries?geo=${encodeURIComponent(geo)}`;
  const reply = await context.http.ask(url, { service: 'portal', maxBytes: MAX_REPLY_BYTES.brief });
  const summary = summarySchema.safeParse(parseJson(reply, 'portal')).data;
  if (!summary) throw new SeicheError('bad-reply', 'The portal sent no point forecast.');
  return summary;
}
