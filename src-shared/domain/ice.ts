// An ice thickness report and its rules, for the form and the core alike.
import { z } from 'zod';
import { converter } from '../units/systems.ts';

export const THICKNESS_UNITS = ['in', 'ft', 'm', 'cm'] as const;
export const DEFAULT_THICKNESS_UNIT = 'in';
const UNIT_IDS = { in: 'inches', ft: 'feet', m: 'meters', cm: 'centimeters' };

const degrees = (limit: number, error: string): z.ZodNumber =>
  z.number({ error }).min(-limit, { error }).max(limit, { error });
export const latitudeSchema = degrees(90, 'Please enter a valid Latitude');
export const longitudeSchema = degrees(180, 'Please enter a valid Longitude');

const NOT_POSITIVE = 'Please enter a positive number.';
export const amountSchema = z.number({ error: NOT_POSITIVE }).positive({ error: NOT_POSITIVE });

/** A thickness in the unit that it was entered in. */
const thicknessSchema = z.object({ value: amountSchema, unit: z.enum(THICKNESS_UNITS) });
export type Thickness = z.infer<typeof thicknessSchema>;

export const iceReportSchema = z.object({
  observedAt: z.int().min(0).max(Date.UTC(9999, 0)),
  /** The zone whose clock the observer read. */
  zone: z.string().max(64),
  latitude: latitudeSchema,
  longitude: longitudeSchema,
  ice: thicknessSchema,
  isLandFast: z.boolean(),
  /** Null with no snow cover. */
  snow: thicknessSchema.nullable(),
});
export type IceReport = z.infer<typeof iceReportSchema>;

/** `kept` is the local profile's only state. `unknown` was sent, and may or may not have arrived. */
const stateSchema = z.enum(['kept', 'waiting', 'sending', 'sent', 'refused', 'unknown']);
export type ReportState = z.infer<typeof stateSchema>;

export const filedReportSchema = z.object({
  id: z.int(),
  report: iceReportSchema,
  state: stateSchema,
  /** Why it is waiting, refused or unknown. */
  reason: z.string().nullable(),
});
export type FiledReport = z.infer<typeof filedReportSchema>;

export const STATE_TITLES: Record<ReportState, string> = {
  kept: 'Not submitted',
  waiting: 'Waiting to be sent',
  sending: 'Sending',
  sent: 'Submitted',
  refused: 'Refused',
  unknown: 'May not have arrived',
};

/** The states in which the portal certainly does not have a report. */
export function isCorrectable(state: ReportState): boolean {
  return state === 'kept' || state === 'waiting' || state === 'refused';
}

/** Seiche will not send such a report until the user says so. */
export function isStuck({ state }: FiledReport): boolean {
  return state === 'refused' || state === 'unknown';
}

export function metersOf({ value, unit }: Thickness): number {
  return converter(UNIT_IDS[unit], 'meters')(value);
}
