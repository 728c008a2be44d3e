import { z } from 'zod';
import { humanize } from '../../text/text.ts';
import { DAY } from '../../time/time.ts';
import type { UnitSystem } from '../../units/systems.ts';
import { nicknameSchema } from './account.ts';
import { formatPlacement, formatValue } from '../series/format-reading.ts';
import type { Series } from '../model.ts';
import { platformKeySchema } from '../platform-key.ts';
import { levelOf } from '../series/profile-levels.ts';
import { seriesNamed } from '../series/series-names.ts';

const time = z.number();

export const alertNameSchema = nicknameSchema.min(1, 'Name is required');

export const alertSchema = z.object({
  id: z.int(),
  name: z.string(),
  platformKey: platformKeySchema,
  standardName: z.string(),
  vocabulary: z.string().nullable(),
  depth: z.number().nullable(),
  /** Null for a portal alert made elsewhere, with only a standard name and depth. See `seriesOfAlert`. */
  seriesName: z.string().nullable(),
  /** In the canonical unit. A reading below `min` or above `max` is a crossing. */
  min: z.number().nullable(),
  max: z.number().nullable(),
  createdAt: time.nullable(),
});
export type Alert = z.infer<typeof alertSchema>;

export type AlertDraft = Omit<Alert, 'id' | 'createdAt'>;

export const watchedAlertSchema = alertSchema.extend({
  /** True for one of the local profile's that is watched beside a portal account's. Their ids overlap. */
  isLocal: z.boolean().default(false),
  /** True for a portal account's that the local profile has too. They are watched and removed as one. */
  hasLocalTwin: z.boolean(),
});
export type WatchedAlert = z.infer<typeof watchedAlertSchema>;

export const newAlertSchema = z
  .object({
    platformKey: platformKeySchema,
    seriesName: z.string(),
    /** The parameter's title and " Threshold" when absent. */
    name: alertNameSchema.optional(),
    min: z.number().nullable().default(null),
    max: z.number().nullable().default(null),
  })
  .refine(({ min, max }) => min !== null || max !== null, 'At least one threshold value is required')
  .refine(
    ({ min, max }) => min === null || max === null || max >= min,
    'Max threshold cannot be less than min threshold value',
  );

type Watched = Pick<Alert, 'seriesName' | 'standardName' | 'depth'>;

/** Which of its platform's series an alert, or one of its events, is about. */
export function seriesOfAlert<S extends Series>(alert: Watched, series: readonly S[]): S | undefined {
  if (alert.seriesName !== null) return seriesNamed(series, alert.seriesName);
  const namesakes = series
    .filter(({ standardName, profiling }) => standardName === alert.standardName && !profiling)
    .sort((a, b) => Number(a.hidden) - Number(b.hidden));
  const profile = series.find(
    ({ standardName, profiling }) => standardName === alert.standardName && profiling,
  );
  return (
    firstReporting(namesakes.filter(({ depth }) => depth === alert.depth)) ??
    firstReporting(namesakes.filter(({ depth }) => (depth ?? 0) === (alert.depth ?? 0))) ??
    (alert.depth === null ? namesakes[0] : profile && levelOf(profile, alert.depth))
  );
}

/** A sensor that has been replaced stays listed, and an alert on it would never go off. */
function firstReporting<S extends Series>(sensors: readonly S[]): S | undefined {
  const timeOf = ({ latest }: S): number => latest?.time ?? 0;
  const newest = Math.max(...sensors.map(timeOf));
  return sensors.find((sensor) => newest - timeOf(sensor) < DAY);
}

/** The history keeps the newest so many events, and each alert's latest besides. */
export const MAX_EVENTS = 1000;

/** One crossing of a threshold, seen by this computer, the portal or both. It outlives its alert. */
export const alertEventSchema = alertSchema
  .pick({ platformKey: true, standardName: true, depth: true, seriesName: true })
  .extend({
    id: z.string(),
    alertId: z.int(),
    /** Null when the alert was gone before Seiche heard of the event. */
    alertName: z.string().nullable(),
    side: z.enum(['above', 'below']),
    time,
    /** Null while the crossing goes on, or where nobody saw it end. */
    endedAt: time.nullable().default(null),
    /** In the canonical unit. The portal does not report the reading. */
    value: z.number().nullable(),
    threshold: z.number().nullable(),
    isAcknowledged: z.boolean(),
    /** False for one that was waiting at sign-in, or came with a copied alert. */
    isNews: z.boolean().default(true),
  });
export type AlertEvent = z.infer<typeof alertEventSchema>;

/** Such as `Water temperature (3 m deep)`. The surface goes without saying. */
export function titleInAlert(series: Series, system: UnitSystem): string {
  const placement = (series.depth ?? 0) > 0 || series.channel !== null ? formatPlacement(series, system) : '';
  return placement ? `${series.title} (${placement})` : series.title;
}

/** Without the series, as when its platform is gone, an event's numbers have no unit and are left out. */
export function describeEvent(event: AlertEvent, series: Series | undefined, system: UnitSystem): string {
  const { side, value, threshold, standardName } = event;
  const title = series ? titleInAlert(series, system) : humanize(standardName);
  const limit = series && threshold !== null ? formatValue(series, threshold, system) : 'its threshold';
  if (!series || value === null) return `${title} went ${side} ${limit}`;
  return `${title} was ${formatValue(series, value, system)}, ${side} ${limit}`;
}
