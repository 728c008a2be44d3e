// The service's list of active alerts, which is of the whole country and of every kind of weather.
import { z } from 'zod';
import { SeicheError } from '#shared/domain/errors.ts';
import { SEVERITIES, type Outline, type Warning } from '#shared/domain/warnings.ts';
import { DAY } from '#shared/time/time.ts';
import { parseEach, type Listing } from '#core/base/http/listing.ts';
import { geometrySchema } from './geometry.ts';
import { isWaterZone, lakesOfZone } from './zones.ts';

export interface Alert extends Omit<Warning, 'lakes' | 'areaIds' | 'isUnplaced'> {
  zones: string[];
  /** Only short warnings, such as of a squall, have one. It is narrower than their zones. */
  outline: Outline | null;
}

/** The hazards of the water's edge, which are issued for zones of land. */
const SHORE_EVENT = /beach|lakeshore|rip current|surf\b|seiche/i;

const time = z.iso.datetime({ offset: true }).transform(Date.parse).nullish();
const text = z
  .string()
  .nullish()
  .transform((words) => (words?.trim() ? words.trim() : null));

/** Enough to tell whether an alert matters here, so that a flaw in one of Texas is not counted. */
const subjectSchema = z.object({
  properties: z.looseObject({
    status: z.string().default('Actual'),
    event: z.string().nullish(),
    geocode: z.object({ UGC: z.array(z.string()).optional() }).nullish(),
    affectedZones: z.array(z.string()).nullish(),
    messageType: z.string().nullish(),
  }),
  geometry: z.unknown().optional(),
});

/** What a message does to earlier ones. */
const successionSchema = z.object({
  references: z.array(z.object({ identifier: z.string() })).nullish(),
  parameters: z
    .object({ VTEC: z.array(z.string()).optional(), eventEndingTime: z.array(time).catch([]) })
    .nullish(),
});

const contentSchema = z.object({
  id: z.string(),
  event: z.string().trim().min(1),
  severity: z.string().toLowerCase().pipe(z.enum(SEVERITIES)).catch('unknown'),
  senderName: text,
  headline: text,
  areaDesc: text,
  description: text,
  instruction: text,
  sent: time,
  effective: time,
  onset: time,
  ends: time,
  expires: time,
});

interface Message {
  /** Null for a cancellation. */
  alert: Alert | null;
  zones: string[];
  predecessors: string[];
}

/** Null for a test, and for an alert that is not about the lakes. */
const messageSchema = subjectSchema.transform(({ properties, geometry }, context): Message | null => {
  const refuse = (message: string): never => {
    context.addIssue(message);
    return z.NEVER;
  };
  const { status, event, geocode, affectedZones, messageType } = properties;
  if (status.toLowerCase() !== 'actual') return null;
  const named = geocode?.UGC ?? affectedZones?.map((address) => address.replace(/.*\//, '')) ?? [];
  const zones = [...new Set(named)].filter(
    (zone) =>
      /^[A-Z]{3}\d{3}$/.test(zone) &&
      (isWaterZone(zone) || (SHORE_EVENT.test(event ?? '') && lakesOfZone(zone).length > 0)),
  );
  if (named.length > 0 && zones.length === 0) return null;

  const succession = successionSchema.safeParse(properties).data;
  const predecessors = succession?.references?.map(({ identifier }) => identifier) ?? [];
  // A code such as /O.CAN.KCLE.SC.Y... starts with T for a test. CAN is cancelled, and UPG raised to another.
  const codes = succession?.parameters?.VTEC ?? [];
  const allAre = (pattern: RegExp): boolean => codes.length > 0 && codes.every((code) => pattern.test(code));
  if (allAre(/^\/T\./)) return null;
  if (messageType === 'Cancel' || allAre(/^\/.\.(CAN|UPG)\./)) return { alert: null, zones, predecessors };
  if (zones.length === 0) return refuse('it names no zone');

  const content = contentSchema.safeParse(properties);
  if (!content.success) return refuse(`its ${content.error.issues[0]?.path.join('.') ?? ''} is unreadable`);
  const { senderName, areaDesc, sent, effective, onset: given, ends, expires, ...words } = content.data;
  const onset = given ?? effective ?? sent;
  if (!onset) return refuse('it has no start');
  // `expires` is when the next message is due, which is often before the hazard has begun.
  const stated = ends ?? succession?.parameters?.eventEndingTime[0];
  const alert = {
    ...words,
    issuer: senderName,
    where: areaDesc,
    onset,
    end: stated ?? (expires && expires > onset ? expires : onset + DAY),
    isEndKnown: Boolean(stated),
    zones,
    outline: geometrySchema.safeParse(geometry).data ?? null,
  };
  return { alert, zones, predecessors };
});

/** The lakes' alerts that no later message has replaced or cancelled. */
export function readAlerts(body: unknown): Listing<Alert> {
  const features = z.object({ features: z.array(z.unknown()) }).safeParse(body).data?.features;
  if (!features) throw new SeicheError('bad-reply', "The warning service's reply is not a list of alerts.");
  const { records: messages, rejections } = parseEach(features, messageSchema);
  const alerts = new Map(messages.flatMap(({ alert }) => (alert ? [[alert.id, alert] as const] : [])));
  for (const { alert: successor, zones, predecessors } of messages)
    for (const id of predecessors) {
      const earlier = alerts.get(id);
      if (!earlier || id === successor?.id) continue;
      // A cancellation may be for only some of the zones.
      const left =
        successor || zones.length === 0 ? [] : earlier.zones.filter((zone) => !zones.includes(zone));
      if (left.length > 0) alerts.set(id, { ...earlier, zones: left });
      else alerts.delete(id);
    }
  return { records: [...alerts.values()], rejections };
}
